//! `hanoi compare`.

mod common;

use std::fs;

use common::{Run, command, finish, hanoi, refusal};

fn snapshot(folder: &str, disks: &str) -> String {
    format!("{}/../{folder}/tests/snapshots/output__{disks}_disks.snap", env!("CARGO_MANIFEST_DIR"))
}

/// Compares the first lesson with a file that holds `text`.
fn beside_recursive(text: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), text).unwrap();
    finish(command(&["compare", "recursive", "mine.txt"]).current_dir(folder.path()))
}

#[test]
fn wording_makes_no_difference() {
    for text in [
        "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n",
        "red>blue red>grey blue>grey red>blue grey>red grey>blue red>blue",
        &hanoi(&["run", "call-stack"]).stdout,
    ] {
        let run = beside_recursive(text);
        assert_eq!(run.code, Some(0), "{text}");
        assert!(run.stdout.starts_with("Same: recursive and mine.txt make the same 7 moves."));
    }
    let lessons = hanoi(&["compare", "1", "bitwise", "--disks", "6"]);
    assert!(lessons.stdout.contains("the same 63 moves"));
}

#[test]
fn the_first_difference_is_shown_with_the_towers() {
    let run = beside_recursive("Plan:\n1 -> 3\n1 -> 2\n3 -> 1\n1 -> 2\n1 -> 3\n");
    assert_eq!(run.code, Some(1));
    assert!(run.stdout.contains("[3]   [2]   [1]        before move 3"));
    insta::assert_snapshot!("different", run.stdout);
}

#[test]
fn any_change_to_the_moves_is_a_difference() {
    let right = hanoi(&["solve", "3"]).stdout;
    for (text, words) in [
        (right.replace("disk 3", "disk 2"), "first at move 4"),
        (right.repeat(2), "first at move 8"),
        (right.lines().take(5).collect::<Vec<_>>().join("\n"), "(no more moves)"),
        (hanoi(&["solve", "3", "--to", "B"]).stdout, "with the pegs in another order"),
    ] {
        let run = beside_recursive(&text);
        assert_eq!(run.code, Some(1), "{text}");
        assert!(run.stdout.contains(words), "{}", run.stdout);
    }
}

#[test]
fn a_list_that_cannot_be_read_is_not_called_the_same() {
    let right = hanoi(&["solve", "3"]).stdout;
    let run = beside_recursive(&right.replace("Move disk 3", "oops: B, C\nMove disk 3"));
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("line 4 of mine.txt"));
}

#[test]
fn outputs_without_moves_get_a_text_diff() {
    let snapshot = |disks| snapshot("05-overflow", disks);
    let run = hanoi(&["compare", &snapshot("3"), &snapshot("4")]);
    assert_eq!(run.code, Some(1));
    assert!(run.stdout.contains("\n-The count for 3 disks is 7.\n+The count for 4 disks is 15.\n"));
    assert_eq!(hanoi(&["compare", "overflow", &snapshot("3")]).code, Some(0));
    assert_eq!(hanoi(&["compare", "recursive", "four-pegs"]).code, Some(1));
}

#[test]
fn the_table_times_each_technique_and_names_the_build() {
    let run = hanoi(&["compare", "--disks", "5"]);
    assert_eq!(run.code, Some(0));
    let rows: Vec<Vec<&str>> =
        run.stdout.lines().map(|row| row.split_whitespace().collect()).collect();
    for name in ["recursive", "explicit-stack", "bitwise"] {
        let row = rows.iter().find(|row| row.first() == Some(&name)).unwrap();
        assert!(
            matches!(row[1..], ["31", "yes", time, "ns"] if time.parse::<f64>().is_ok()),
            "{row:?}"
        );
    }
    assert!(run.stdout.contains(if cfg!(debug_assertions) {
        "debug build"
    } else {
        "release build"
    }));
}

#[test]
fn mistakes_are_refused_with_the_way_out() {
    for (args, advice) in [
        (&["compare", "recursive"][..], "give two things"),
        (&["compare", "recursiv", "1"], "did you mean \"recursive\""),
        (&["compare", "1", "gone.txt"], "cannot read gone.txt"),
        (&["compare", "1", "2", "--disks", "30"], "hanoi solve 30"),
        (&["compare", "--disks", "30"], "1 to 20 disks"),
    ] {
        assert!(refusal(args).contains(advice), "{args:?}");
    }
}

#[test]
fn a_lesson_is_the_same_as_its_own_snapshot() {
    for (lesson, folder) in [
        ("state-printing", "02-state-printing"),
        ("bitwise", "09-bitwise"),
        ("any-position", "11-any-position"),
    ] {
        for disks in ["0", "1", "3", "4"] {
            let run = hanoi(&["compare", lesson, &snapshot(folder, disks), "--disks", disks]);
            assert_eq!(run.code, Some(0), "{lesson} {disks}");
        }
    }
    assert_eq!(
        hanoi(&["compare", "any-position", &snapshot("11-any-position", "4")]).code,
        Some(1)
    );
}

#[test]
fn no_disks_make_the_same_moves_as_text_without_any() {
    let run = hanoi(&["compare", "1", &snapshot("02-state-printing", "0"), "--disks", "0"]);
    assert_eq!(run.code, Some(0));
    assert!(!run.stdout.contains("another order"));
}

#[test]
fn a_source_file_stands_for_what_it_prints() {
    let folder = tempfile::tempdir().unwrap();
    let compare = |source: &str| {
        fs::write(folder.path().join("mine.rs"), source).unwrap();
        finish(command(&["compare", "mine.rs", "bitwise", "--disks", "4"]).current_dir(&folder))
    };
    let right = include_str!("../../01-recursive/examples/try.rs");
    let same = compare(right);
    assert!(same.code == Some(0) && same.stdout.contains("the same 15 moves"), "{}", same.stderr);
    let wrong = compare(&right.replace("spare, to, from)", "spare, from, to)"));
    assert!(wrong.code == Some(1) && wrong.stdout.contains("first at move"), "{}", wrong.stdout);

    let crashes = right.replace("'B');", "'B'); panic!(\"late\");");
    for (source, words) in [(&*crashes, "late"), ("fn main() { tower }", "does not compile")] {
        let run = compare(source);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs the toolchains of the other six languages"]
fn the_table_of_languages_says_which_snapshot_each_prints() {
    let run = hanoi(&["compare", "--languages", "overflow"]);
    assert_eq!(run.code, Some(0));
    insta::assert_snapshot!("languages", run.stdout);
}
