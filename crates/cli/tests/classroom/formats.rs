//! The files in `format-1/` and `format-2/` were written by releases, and must work for ever. Never
//! change them: a new format gets a folder of its own.

use std::path::Path;

use crate::{Desk, Value, assert_says};

fn desk(format: &str) -> Desk {
    let desk = Desk::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/classroom").join(format);
    desk.copy_folder(&stored, ".");
    desk
}

#[test]
fn a_handout() {
    let desk = desk("format-1");
    desk.write("answers/sums.txt", "three disks: 7");
    assert_eq!(desk.verdict("sums")["passed"], true);
    desk.write("answers/sums.txt", "three disks: 8");
    assert_eq!(desk.verdict("sums")["mistake"], "one-over");

    desk.hanoi("exercise hop --reset");
    assert_eq!(desk.verdict("hop")["fault"], "unfinished");
    desk.write("answers/hop.rs", desk.read("own/hop/solution.rs"));
    assert_eq!(desk.verdict("hop")["passed"], true);
}

#[test]
fn a_lecturers_exercises_a_hand_in_and_the_gradebook() {
    let desk = desk("format-1");
    assert_says(desk.hanoi("assign again --exercises own").stdout, "Wrote 2 exercises");
    assert_eq!(desk.hanoi("grade class --exercises own").stdout, desk.read("marks.csv"));
}

/// Format 1 need not say which exercises are a lecturer's own, so their cases are compared.
#[test]
fn every_built_in_exercise_of_format_1_is_still_known() {
    let run = desk("format-1").hanoi("grade class --handout built-in");
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    assert_eq!(run.stdout.lines().next().unwrap().split(',').count(), 26 + 4);
}

/// The first student sent the solutions, and the second sent wrong answers.
fn a_week_in_format_2(language: &str) {
    let desk = desk("format-2");
    let marks = desk.hanoi(&format!("grade {language}/class --handout {language} --exercises own"));
    // The note, which is the only cell in quotes, is for people.
    let cells = |csv: &str| csv.split('"').next().unwrap().to_owned();
    let stored = desk.read(&format!("{language}/marks.csv"));
    assert_eq!(cells(&marks.stdout), cells(&stored), "{}", marks.stderr);
    let again = desk.hanoi(&format!("assign again --exercises own --language {language}"));
    assert_says(again.stdout + &again.stderr, "Wrote 2 exercises");

    // At home, the handout's own cases and checks are used.
    for (upload, passes) in [("student001_41_901", 9), ("student002_42_902", 1)] {
        let home = Desk::new();
        home.write("handout.json", desk.read(&format!("{language}/handout.json")));
        let zip = std::fs::File::open(desk.path(&format!("{language}/class/{upload}_hand-in.zip")));
        zip::ZipArchive::new(zip.unwrap()).unwrap().extract(home.path("")).unwrap();
        let all: Value = serde_json::from_str(&home.hanoi("exercise --json").stdout).unwrap();
        assert_eq!((&all["passed"], &all["total"]), (&passes.into(), &9.into()), "{all:#}");
    }
}

#[test]
fn a_week_in_rust() {
    a_week_in_format_2("rust");
}

#[test]
#[ignore = "needs Python"]
fn a_week_in_python() {
    a_week_in_format_2("python");
}
