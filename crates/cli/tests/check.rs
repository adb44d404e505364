//! `hanoi check` on files and standard input.

mod common;

use std::fs;
use std::process::Stdio;

use common::{Run, command, finish, hanoi, hanoi_with_input, refusal};
use serde_json::{Value, json};

const WRONG: &str = "How many disks? 3\nMove disk 1 from A to C\nMove disk 2 from A to C\n\
    Move disk 1 from B to C\nMove disk 3 from A to C\nMove disk 1 from B to C\n\
    Move disk 2 from B to C\nMove disk 1 from A to C\nDone!\n";
const RIGHT: &str = "left -> middle\nleft -> right\nmiddle -> right\n";
const SLOW: &str = "1 2\n2 3\n";

fn in_folder(args: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("wrong.txt", WRONG), ("right.txt", RIGHT), ("slow.txt", SLOW), ("empty.txt", "")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    finish(command(args).current_dir(folder.path()))
}

#[test]
fn a_wrong_list_is_explained() {
    let run = in_folder(&["check", "wrong.txt"]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
    insta::assert_snapshot!("illegal", run.stdout);
    assert!(run.stdout.lines().any(|line| line == "See lesson 1 (recursive)."));
}

#[test]
fn json_has_the_documented_fields() {
    let run = in_folder(&["check", "wrong.txt", "--json"]);
    let object: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(
        object["first_error"],
        json!({ "move": 2, "line": 3, "reason": "puts disk 2 on disk 1" })
    );
    assert!(run.stderr.contains("Skipped 2 lines"));
    insta::assert_snapshot!("json", serde_json::to_string_pretty(&object).unwrap());
}

#[test]
fn each_verdict_has_its_exit_code() {
    for (list, options, verdict, code) in [
        (RIGHT, &[][..], "optimal", 0),
        (RIGHT, &["--optimal", "--from", "left", "--to", "Right", "-"], "optimal", 0),
        (RIGHT, &["--start", "CAA"], "optimal", 0),
        (SLOW, &[], "solved", 0),
        (SLOW, &["--optimal"], "solved", 1),
        (RIGHT, &["--disks", "3"], "unfinished", 1),
        (RIGHT, &["--to", "middle"], "wrong-peg", 1),
        (RIGHT, &["--pattern", "{to} -> {from}"], "illegal", 1),
        ("", &["--disks", "0"], "optimal", 0),
    ] {
        let run = hanoi_with_input(&[&["check", "--json"], options].concat(), list);
        let object: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert_eq!(
            (object["verdict"].as_str(), run.code),
            (Some(verdict), Some(code)),
            "{options:?}"
        );
    }
}

#[test]
fn several_files_give_a_table_and_a_warning_about_their_sizes() {
    let run = in_folder(&["check", "right.txt", "slow.txt", "wrong.txt"]);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("differ in their number of disks (1, 2, 3)"));
    insta::assert_snapshot!("table", run.stdout);
    let same = in_folder(&["check", "right.txt", "right.txt"]);
    assert_eq!((same.code, same.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let run = in_folder(&["check", "--json", "empty.txt", "right.txt", "gone.txt", "wrong.txt"]);
    let file = |line| serde_json::from_str::<Value>(line).unwrap()["file"].clone();
    assert_eq!(run.stdout.lines().map(file).collect::<Vec<_>>(), ["right.txt", "wrong.txt"]);
    assert!(run.stderr.contains("empty.txt: it is empty") && run.stderr.contains("gone.txt"));
    assert_eq!(run.code, Some(2));
}

#[test]
fn mistakes_are_refused_with_the_way_out() {
    for (args, advice) in [
        (&["check", "."][..], "it is a folder"),
        (&["check", "hanoi.rb"], "after --"),
        (&["check", "gone.py"], "cannot check gone.py"),
        (&["check", "Cargo.toml"], "--pattern"),
        (&["check", "--disks", "100001"], "100,000 or fewer"),
        (&["check", "--disks", "2", "--start", "ABC"], "leave out --disks"),
        (&["check", "--pattern", "{form} {to}"], "use {disk}, {from}, {to}"),
    ] {
        assert!(refusal(args).contains(advice), "{args:?}");
    }
}

#[test]
fn source_code_is_never_judged_as_moves() {
    // Read as moves, the first would be a perfect answer for 2 disks, and the second for 3.
    let calls =
        "def two():\n    move('A', 'B')\n    move('A', 'C')\n    move('B', 'C')\nprint(two())\n";
    let list = hanoi(&["solve", "3"]).stdout;
    let prints: String = list.lines().map(|line| format!("print(\"{line}\")\n")).collect();
    for code in [calls, &prints] {
        let run = hanoi_with_input(&["check"], code);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains("looks like a program"), "{}", run.stderr);
    }
    let pasted_below = format!("import sys;\ndef main():\n    print(solve())\n\n{list}");
    assert_eq!(hanoi_with_input(&["check"], pasted_below).code, Some(0));
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut solve = command(&["solve", "2"]).stdout(Stdio::piped()).spawn().unwrap();
    let run = finish(
        command(&["check", "--disks", "3"]).stdin(solve.stdout.take().unwrap()).stdout(writer),
    );
    assert!(solve.wait().unwrap().success());
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
}

#[test]
fn the_start_of_the_tallest_tower_is_followed() {
    let moves = hanoi(&["solve", "100000", "--range", "1..=1000"]).stdout;
    let run = hanoi_with_input(&["check", "--disks", "100000", "--to", "C"], moves);
    assert!(run.stdout.starts_with("Unfinished: after 1,000 moves"), "{}", run.stdout);
    assert!(!run.stdout.contains("shortest path"));
}
