#[cfg(unix)]
mod faults;
mod options;

use std::fs;

use crate::{Desk, Value, assert_says, built_in, common, counting_after, source};

const WEEK: &str = "--only predict-moves,fix-parking,pull-out";

#[test]
fn a_week_from_handout_to_marks() {
    let desk = Desk::new();
    let work = [
        ["solution", "solution", "solution"],
        ["wrong/straight-to-goal", "solution", "wrong/one-call"],
        ["solution", "starter", "wrong/one-call"],
    ];
    for (number, choices) in (1..).zip(work) {
        let handout = Desk::handout(&WEEK[7..]);
        let files = [("predict-moves", "txt"), ("fix-parking", "rs"), ("pull-out", "rs")];
        for ((name, end), choice) in files.into_iter().zip(choices) {
            handout
                .write(&format!("answers/{name}.{end}"), source(&format!("{name}/{choice}.{end}")));
        }
        assert_says(handout.hanoi("hand-in").stdout, "Upload ");
        let upload = fs::read(handout.path("hand-in.zip")).unwrap();
        desk.write(&format!("class/student00{number}_4{number}_90{number}_hand-in.zip"), upload);
    }
    desk.write("class/student004_LATE_44_904_hand-in.zip", "half a file");

    let run = desk.hanoi(&format!("grade class {WEEK} --csv marks.csv --feedback feedback"));
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let marks = desk.read("marks.csv");
    let totals: Vec<&str> = marks.lines().map(|row| row.split(',').nth(5).unwrap()).collect();
    assert_eq!(totals, ["total", "3", "1", "1", "0"]);
    insta::assert_snapshot!("marks", marks);
    insta::assert_snapshot!("tally", run.stdout);
    assert!(desk.path("feedback/student002_42_902_feedback.zip").is_file());
    let one = desk.hanoi(&format!("grade class/student002_42_902_hand-in.zip {WEEK}"));
    assert_says(one.stderr, "Who brings them back");
}

#[test]
fn only_the_answers_are_taken_and_marking_has_more_cases() {
    let desk = Desk::handout("count-copies");
    let handout: Value = serde_json::from_str(&desk.read("handout.json")).unwrap();
    let mut table =
        "pub fn count(sizes: u32, copies: u64) -> u64 { match (sizes, copies) {".to_owned();
    for case in handout["exercises"][0]["practice"].as_array().unwrap() {
        let [input, expect] = ["input", "expect"].map(|key| case[key].as_str().unwrap());
        table += &format!("{} => {expect},", input.trim_start_matches("count"));
    }
    desk.write("answers/count-copies.rs", table + "_ => 0 } }");
    assert_eq!(desk.verdict("count-copies")["passed"], true);

    desk.write("checks/count-copies.rs", counting_after(""));
    desk.write("rust-toolchain.toml", "not even TOML");
    assert_says(desk.hanoi("grade . --only count-copies").stdout, ",0,0,wrong result");
}

#[test]
fn an_answer_runs_in_a_scratch_folder_with_a_bare_environment() {
    let desk = Desk::new();
    let probe =
        r#"assert!(std::env::var("MARKERS").is_err()); std::fs::write("litter", "").unwrap();"#;
    desk.write("a/count-copies.rs", counting_after(probe));
    let run = common::finish(desk.command("grade a --only count-copies").env("MARKERS", "own"));
    assert_says(run.stdout, "a,1,1,");
    assert!(!desk.path("litter").exists() && !desk.path("a/litter").exists());
}

#[test]
fn an_untouched_handout_totals_nothing() {
    let desk = Desk::new();
    desk.hanoi("assign class/a");
    assert_says(desk.hanoi("grade class").stdout, ",0,0,not started: all\n");
}

#[test]
fn a_second_run_keeps_edited_marks_and_does_not_grade_them() {
    let desk = Desk::new();
    desk.write("élève/predict-moves.txt", source("predict-moves/solution.txt"));
    let grade = || desk.hanoi("grade . --only predict-moves --csv marks.csv --feedback out");
    grade();
    let marks = desk.read("marks.csv");
    assert_eq!(marks, "\u{feff}student,predict-moves,total,note\nélève,1,1,\n");
    desk.write("marks.csv", "edited by hand");
    assert_says(grade().stderr, "is kept as");
    assert_eq!(grade().stderr, "");
    assert_eq!([desk.read("marks.csv"), desk.read("marks.csv.1.bak")], [&marks, "edited by hand"]);
}

#[test]
fn gradescope_always_gets_a_score() {
    let desk = Desk::new();
    let results = |code| {
        let run = desk.hanoi(&format!("grade submission {WEEK} --gradescope results/results.json"));
        assert_eq!(run.code, Some(code));
        serde_json::from_str::<Value>(&desk.read("results/results.json")).unwrap()
    };
    fs::create_dir(desk.path("submission")).unwrap();
    assert_eq!(results(0)["score"], 0);

    desk.write("submission/one/answers/predict-moves.txt", source("predict-moves/solution.txt"));
    desk.write("submission/notes.pdf", "%PDF");
    let one = results(0);
    let first = serde_json::json!({
        "name": "predict-moves", "number": "1", "score": 1, "max_score": 1,
        "status": "passed", "output": "Passed.",
    });
    assert_eq!((&one["score"], &one["tests"][0]), (&1.into(), &first));
    assert_eq!(one["tests"][2]["status"], "failed");

    desk.write("submission/two/answers/predict-moves.txt", "move 1: 1 C B");
    assert_says(&results(2)["output"], "2 sets of answers");
}

#[test]
fn slips_are_refused_before_any_grading() {
    let desk = Desk::new();
    assert_says(desk.refusal("grade ."), "nothing to grade");
    assert_says(desk.refusal("grade nowhere"), "cannot read nowhere");
    desk.write("a.zip", "work");
    assert_says(desk.refusal("grade a.zip --csv a.zip"), "like a submission");
    assert_says(desk.refusal("grade . --csv ."), "is a folder");
    assert_says(desk.refusal("grade a.zip --feedback a.zip"), "cannot make the folder");
    assert_says(desk.refusal("grade . --time-limit soon"), "not a time limit");
}

#[test]
fn a_slip_in_a_lecturers_marking_case_gives_nobody_a_zero() {
    let desk = Desk::new();
    desk.copy_folder(&built_in("count-copies"), "own/mine");
    desk.write(
        "own/mine/exercise.toml",
        source("count-copies/exercise.toml").replace("186", "168"),
    );
    desk.write("class/a/mine.rs", source("count-copies/solution.rs"));
    let refusal = desk.refusal("grade class --exercises own --csv marks.csv");
    assert_says(&refusal, "solution.rs does not pass");
    assert_says(&refusal, "count(5, 6)");
    assert!(!desk.path("marks.csv").exists());
}
