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
    assert_eq!(handout["format"], 1);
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

#[test]
fn a_lecturer_adds_an_exercise_with_a_folder() {
    let desk = Desk::new();
    desk.copy_folder(&built_in("fix-parking"), "own/my-turn");
    let choice = "--exercises own --only my-turn,predict-moves";
    assert_says(desk.hanoi(&format!("assign week {choice}")).stdout, "Wrote 2 exercises");
    desk.write("week/answers/my-turn.rs", source("fix-parking/solution.rs"));
    assert_says(desk.hanoi("grade week --exercises own").stdout, "my-turn,total,note\nweek,1,1,\n");
}

#[test]
fn a_faulty_exercise_is_refused_before_a_student_meets_it() {
    let (manifest, right) = ("exercise.toml", source("predict-counts/solution.txt"));
    let edited = |old, new| source("predict-counts/exercise.toml").replacen(old, new, 1);
    for (file, contents, complaint) in [
        ("starter.txt", right.clone(), "starter.txt passes untouched"),
        ("wrong/power-of-two.txt", right.clone(), "power-of-two.txt passes"),
        ("wrong/power-of-two.txt", right.replace("63", "1"), "is not recognised"),
        ("solution.txt", right.replace("63", "1"), "solution.txt does not pass"),
        (manifest, edited("hints", "hint"), "unknown field `hint`"),
        (manifest, edited("\"63\"", "63"), "`expect` in quotes"),
        (manifest, edited("hints = [", "hints = [\"More\","), "3 hints, not 4"),
    ] {
        let desk = Desk::new();
        desk.copy_folder(&built_in("predict-counts"), "mine");
        desk.write(&format!("mine/{file}"), contents);
        assert_says(desk.refusal("assign week --exercises mine"), complaint);
        assert!(!desk.path("week").exists());
    }
}

#[test]
fn the_guide_lists_every_exercise_under_its_lesson() {
    let guide = std::fs::read_to_string(built_in("../../../../docs/exercises.md")).unwrap();
    let list = Desk::new().hanoi("assign all").stdout;
    let rows = list.lines().filter_map(|line| line.strip_prefix("  lesson "));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), guide.matches("/task.md) |").count());
    for row in rows {
        let [lesson, kind, name] = row[..] else { panic!() };
        let link = format!("[{name}](../crates/tools/classroom/exercises/{name}/task.md)");
        assert_says(&guide, &format!("| {lesson} | {link} | {kind} |"));
    }
}
