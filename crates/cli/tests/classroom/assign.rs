use std::process::Command;

use crate::{Desk, Run, Value, assert_says, built_in, source};

fn cargo(desk: &Desk, args: &str) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(args.split(' ')).current_dir(desk.path("")).env_remove("CARGO_TARGET_DIR");
    crate::common::finish(&mut cargo)
}

#[test]
fn a_handout_builds_offline_without_warnings_and_one_broken_answer_stops_no_other() {
    let desk = Desk::handout("predict-moves,fix-parking,pull-out");
    let check = cargo(&desk, "check --offline --quiet");
    assert_eq!((check.code, check.stderr.as_str()), (Some(0), ""));
    desk.write("answers/pull-out.rs", "fn (");
    let run = cargo(&desk, "run --offline --quiet --bin fix-parking -- 1 B A");
    assert_eq!(run.stdout, "Move disk 1 from B to A\n");
}

#[test]
fn arguments_that_do_not_fit_get_an_example_that_does() {
    let desk = Desk::handout("fix-endless,fourth-peg,scatter,forced-move");
    for (name, arguments) in [
        ("fix-endless", "3 A C B"),
        ("scatter", "3 A C B"),
        ("fourth-peg", "3 A C B"),
        ("fourth-peg", "3 A C B E"),
        ("forced-move", "[1]"),
    ] {
        desk.write(&format!("answers/{name}.rs"), source(&format!("{name}/solution.rs")));
        let run = |input| cargo(&desk, &format!("run --offline --quiet --bin {name} -- {input}"));
        let Run { code, stderr, .. } = run(arguments);
        assert!(code == Some(2) && !stderr.contains("panicked"), "{stderr}");
        let (_, example) = stderr.split_once(&format!("cargo run --bin {name} -- ")).unwrap();
        let run = run(example.trim().trim_matches('"'));
        assert!(run.code == Some(0) && !run.stdout.is_empty(), "{name}: {}", run.stderr);
    }
}

#[test]
fn a_handout_holds_no_solution_prediction_or_marking_case() {
    let desk = Desk::handout("predict-counts,count-copies");
    let json = desk.read("handout.json");
    let handout: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(handout["format"], 3);
    assert_eq!(handout["exercises"][0]["practice"][0].get("expect"), None);
    for (secret, file) in [("2 * count", "solution.rs"), ("count(59, 13)", "exercise.toml")] {
        assert_says(source(&format!("count-copies/{file}")), secret);
        assert!(!json.contains(secret) && !desk.read("checks/count-copies.rs").contains(secret));
    }
    assert_says(desk.read("README.md"), "cargo install");
}

#[test]
fn nothing_is_written_over() {
    let desk = Desk::handout("pull-out");
    desk.write("answers/pull-out.rs", "my work");
    assert_says(desk.refusal("assign ."), "is not empty");
    assert_says(desk.refusal("assign README.md"), "is a file");
    assert_eq!(desk.read("answers/pull-out.rs"), "my work");
}

#[test]
fn a_slip_in_a_name_writes_nothing() {
    let desk = Desk::new();
    assert_says(desk.refusal("assign week --only pull-out,fix-parkng"), "\"fix-parking\"?");
    assert_says(desk.refusal("assign week --only ,"), "at least one");
    assert_says(desk.refusal("assign week --exercises ."), "holds no exercise");
    assert!(!desk.path("week").exists());
}

/// The lesson and the name of each exercise that `assign` lists.
fn assigned(flags: &str) -> Vec<(String, String)> {
    let list = Desk::new().hanoi(format!("assign week {flags}").trim()).stdout;
    let rows = list.lines().filter_map(|line| line.strip_prefix("  lesson "));
    let split = |row: &str| (row[..2].trim().to_owned(), row[13..].to_owned());
    rows.map(split).collect()
}

#[test]
fn lessons_are_set_whole_and_only_adds_to_them() {
    let mut wanted = assigned("");
    wanted.retain(|(lesson, name)| lesson == "0" || lesson == "2" || name == "scatter");
    assert!(wanted.len() >= 4);
    assert_eq!(assigned("--lessons 0,2 --only scatter,apply-move"), wanted);
    let mut lessons = Vec::from_iter(assigned("--lessons 0,17,1").into_iter().map(|row| row.0));
    lessons.dedup();
    assert_eq!(lessons, ["0", "17", "1"]);

    let desk = Desk::new();
    assert_says(desk.refusal("assign week --lessons 99"), "lesson 99 has no exercise");
    assert_says(desk.refusal("assign week --lessons one"), "as in --lessons 0,1,3");
    assert_says(desk.refusal("assign week --lessons 5 --language python"), "no exercise in Python");
    assert_says(desk.refusal("assign week --only fix-overflow --language python"), "only in Rust");
}

#[test]
fn a_handout_carries_what_the_lecturer_chose() {
    for (flags, field, value) in [
        ("pull-out=2.5", "/exercises/0/points", Value::from(2.5)),
        ("pull-out --language python", "/exercises/0/language", "python".into()),
        ("pull-out --title Week-1", "/title", "Week-1".into()),
        ("sum-digits", "/exercises/0/recursive", true.into()),
    ] {
        let handout: Value =
            serde_json::from_str(&Desk::handout(flags).read("handout.json")).unwrap();
        assert_eq!((&handout["format"], handout.pointer(field)), (&3.into(), Some(&value)));
    }
    let desk = Desk::handout("pull-out --title Week-1");
    assert!(desk.read("README.md").starts_with("# Week-1\n"));
    assert!(desk.hanoi("exercise").stdout.starts_with("Week-1\n"));
}

#[test]
fn points_are_a_number_and_are_given_once() {
    let desk = Desk::new();
    for points in ["", "two", "-1", "NaN", "inf"] {
        assert_says(desk.refusal(&format!("assign week --only pull-out={points}")), "pull-out=2");
    }
    assert_says(desk.refusal("assign week --only pull-out=1,pull-out=2"), "twice");
}

#[test]
fn the_guide_lists_every_exercise_under_its_lesson() {
    let guide = std::fs::read_to_string(built_in("../../docs/exercises.md")).unwrap();
    let all = assigned("");
    assert_eq!(all.len(), guide.matches("/task.md)").count());
    for (lesson, name) in all {
        let row = guide.lines().find(|line| line.starts_with(&format!("| {lesson} |")));
        let link = format!("[{name}](../crates/exercises/{name}/task.md)");
        assert_says(row.unwrap_or_default(), &link);
    }
}
