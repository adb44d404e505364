mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{command, finish, hanoi, hanoi_with_input, refusal};

fn lesson_names() -> Vec<String> {
    let list = hanoi(&["list"]).stdout;
    list.lines().map(|line| line.split_whitespace().nth(1).unwrap().to_owned()).collect()
}

#[test]
fn the_list_fits_a_projector() {
    let list = hanoi(&["list"]).stdout;
    assert!(list.lines().all(|line| line.chars().count() <= 80), "{list}");
    insta::assert_snapshot!("list", list);
}

#[test]
fn run_and_run_all_print_each_lessons_snapshot() {
    let all = hanoi(&["run-all"]);
    assert_eq!(all.code, Some(0));
    for (number, name) in (0..).zip(lesson_names()) {
        let size = if hanoi_course::LESSONS[number].has_disks() { "3_disks" } else { "size_3" };
        let file = format!("../{number:02}-{name}/tests/snapshots/output__{size}.snap");
        let snapshot = fs::read_to_string(file).unwrap();
        let output = hanoi(&["run", &name]).stdout;
        assert_eq!(hanoi(&["run", &number.to_string(), "3"]).stdout, output);
        assert!(
            all.stdout.contains(&format!("== {number}. {name} ")) && all.stdout.contains(&output)
        );
        assert!(
            snapshot.contains(output.trim_end()),
            "{name} differs from its snapshot:\n{output}"
        );
    }
    insta::assert_snapshot!("agreement", &all.stdout[all.stdout.find("== Do they").unwrap()..]);
}

#[test]
fn run_all_goes_on_past_lessons_that_cannot_show_a_tall_tower() {
    let run = hanoi(&["run-all", "64"]);
    assert_eq!(run.code, Some(0));
    assert!(run.stdout.contains("`hanoi solve 64`"));
    assert!(run.stdout.contains("The count for 64 disks is 18446744073709551615."));
    assert!(run.stdout.contains("Yes: for 10 disks"));
}

#[test]
fn bad_input_gets_one_line() {
    for disks in ["abc", "-1", "3.5", "-3.5", ""] {
        assert!(refusal(&["run-all", disks]).contains("whole number"));
        assert!(refusal(&["run", "1", disks]).contains("whole number"));
    }
    assert!(refusal(&["run-all", &"9".repeat(40)]).contains("too many"));
    assert!(refusal(&["run", "recursve"]).contains("did you mean \"recursive\""));
    assert!(refusal(&["run", "recursive", "21"]).contains("2,097,151 moves: about 24 days"));
    assert!(refusal(&["run", "overflow", "100001"]).contains("100,000"));
    assert!(refusal(&["run-all", "100001"]).contains("100,000"));
}

/// The snapshot of a lesson's short programs.
fn short_snapshot(folder: &str) -> String {
    let file = fs::read_to_string(format!("../{folder}/tests/snapshots/output__try.snap")).unwrap();
    hanoi_lesson::listing::snapshot_body(&file).to_owned()
}

#[test]
fn a_language_runs_the_short_program_from_any_folder() {
    let elsewhere = tempfile::tempdir().unwrap();
    let run = finish(command(&["run", "3", "--language", "rust"]).current_dir(&elsewhere));
    assert_eq!((run.code, run.stdout), (Some(0), short_snapshot("03-call-stack")));
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 0);

    let sized = hanoi_with_input(&["run", "1", "5", "--language", "rust", "--step"], "\n");
    assert_eq!(sized.stdout, hanoi(&["solve", "5"]).stdout);
}

#[test]
#[ignore = "needs Python and Java"]
fn python_and_java_print_the_same() {
    for language in ["python", "java"] {
        let run = hanoi(&["run", "6", "--language", language]);
        assert_eq!((run.code, run.stdout), (Some(0), short_snapshot("06-explicit-stack")));
    }
}

#[test]
fn lessons_are_shown_in_the_order_asked_for() {
    let headings = |args: &[&str]| {
        let printed = hanoi(&[&["run-all", "--lessons"], args].concat()).stdout;
        let titles = printed.lines().filter_map(|line| line.strip_prefix("== "));
        titles.map(|title| title.trim_end_matches(['=', ' ']).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(headings(&["0,17,1"]), ["0. warm-up", "17. lists-and-strings", "1. recursive"]);
    assert_eq!(headings(&["9,recursive"]), ["9. bitwise", "1. recursive", "Do they agree?"]);
    assert_eq!(headings(&["9,1", "--language", "rust"]), ["9. bitwise", "1. recursive"]);
    assert!(refusal(&["run-all", "--lessons", "0,99"]).contains("no lesson 99"));
}

#[test]
fn the_variable_is_the_default_language() {
    let with = |value: &str, args: &[&str]| finish(command(args).env("HANOI_LANGUAGE", value));
    assert_eq!(with("rust", &["run", "1"]).stdout, short_snapshot("01-recursive"));
    assert_eq!(with("", &["run", "1"]).stdout, hanoi(&["run", "1"]).stdout);
    assert_eq!(with("cobol", &["run", "1", "--language", "rust"]).code, Some(0));
    assert!(with("cobol", &["run", "1"]).stderr.contains("HANOI_LANGUAGE: there is no language"));

    let desk = tempfile::tempdir().unwrap();
    let folder = desk.path().join("sum-to");
    let args = ["new-exercise", folder.to_str().unwrap()];
    assert!(with("c", &args).stderr.contains("HANOI_LANGUAGE: there are no exercises"));
    assert!(with("python", &args).stdout.contains("in Python"));
}

#[test]
fn a_missing_toolchain_is_named_with_the_way_to_get_it() {
    let empty = tempfile::tempdir().unwrap();
    let without = |args: &[&str]| finish(command(args).env("PATH", empty.path()));
    for args in [&["run", "6", "--language", "java"][..], &["run-all", "--language", "java"]] {
        let run = without(args);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains("`javac` 17") && run.stderr.contains("install a JDK"));
    }
    let table = without(&["compare", "--languages", "warm-up"]).stdout;
    assert!(table.contains("Java needs `javac`") && !table.contains("C# needs"), "{table}");
}

#[test]
fn stepping_and_pausing_change_no_text() {
    for (args, flag) in [(&["run", "2"][..], "--step"), (&["run-all"], "--pause")] {
        let waited = hanoi_with_input(&[args, &[flag]].concat(), "\n\n");
        assert_eq!(waited.stdout, hanoi(args).stdout);
    }
}

/// Stops the program after `lines` lines, and returns all that it had shown by then.
fn lines_shown_for(args: &[&str], enters: &str, lines: usize) -> Vec<String> {
    let mut child = command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(enters.as_bytes()).unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut seen: Vec<String> = shown.by_ref().take(lines).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    seen.extend(shown);
    seen
}

#[test]
fn each_enter_shows_one_line_or_one_lesson() {
    let stepped = lines_shown_for(&["run", "recursive", "--step"], "\n\n", 2);
    assert_eq!(stepped, ["Move disk 1 from A to C", "Move disk 2 from A to B"]);
    let paused = lines_shown_for(&["run-all", "--pause"], "", 13);
    assert_eq!(paused.iter().filter(|line| line.starts_with("== ")).count(), 1);
}

#[test]
fn a_closed_pipe_is_quiet() {
    for args in [&["run-all", "18"][..], &["run", "iterator", "18"]] {
        let mut child =
            command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for word in ["run-all", "--help"] {
        let run = common::finish(command(&[word]).stdout(fs::File::create("/dev/full").unwrap()));
        assert_eq!(run.code, Some(2));
        assert!(run.stderr.starts_with("error: cannot write the output"));
    }
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let help = hanoi(&["--help"]).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"run-all"));
    let script = hanoi(&["completions", "fish"]).stdout;
    for name in names {
        let help = hanoi(&[name, "--help"]).stdout;
        let example = help.split_once("Example").map_or("", |(_, example)| example);
        assert!(example.contains(&format!("hanoi {name}")), "{name} has no example");
        assert!(script.contains(&format!("-a \"{name}\"")), "{name} is not completed");
    }
    assert_eq!(hanoi(&["--version"]).stdout, format!("hanoi {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_warm_up_is_traced_as_its_prose_says() {
    let source = hanoi_course::LESSONS[0].file("examples/try.rs").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("try.rs");
    fs::write(&file, source.replace("if n == 0 {\n        return 1;\n    }", "")).unwrap();
    let printed = hanoi(&["trace", file.to_str().unwrap()]).stdout;
    insta::assert_snapshot!("no_base_case", printed.split("\n\n").next().unwrap());
    assert!(printed.contains("factorial(0) does not stop"), "{printed}");
}
