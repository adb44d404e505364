//! A lecturer's own exercises.

use crate::{Desk, Value, assert_says, built_in, source};

fn desk_with_sample(flags: &str) -> Desk {
    let desk = Desk::new();
    assert_eq!(desk.hanoi(format!("new-exercise mine/sum-to {flags}").trim()).code, Some(0));
    desk
}

fn edit(desk: &Desk, file: &str, old: &str, new: &str) {
    let text = desk.read(file);
    assert_says(&text, old);
    desk.write(file, text.replacen(old, new, 1));
}

fn the_sample_works(flags: &str, extension: &str) {
    let desk = desk_with_sample(flags);
    assert_says(desk.hanoi("assign week --exercises mine").stdout, "Wrote 1 exercise");
    let handout: Value = serde_json::from_str(&desk.read("week/handout.json")).unwrap();
    assert_eq!(handout["exercises"][0]["practice"][4]["expect"], "55");
    let solution = desk.read(&format!("mine/sum-to/solution.{extension}"));
    desk.write(&format!("week/answers/sum-to.{extension}"), solution);
    assert_says(desk.hanoi("grade week --exercises mine").stdout, "week,1,1,");
}

#[test]
fn a_new_exercise_works_as_it_is() {
    the_sample_works("", "rs");
}

#[test]
#[ignore = "needs Python"]
fn a_new_exercise_in_python_works_as_it_is() {
    the_sample_works("--language python", "py");
}

#[test]
fn a_new_exercise_writes_over_nothing() {
    let desk = desk_with_sample("");
    assert_says(desk.refusal("new-exercise mine/sum-to"), "is not empty");
    assert_says(desk.refusal("new-exercise Sum"), "only small letters");
    assert_says(desk.refusal("new-exercise sum --language cobol"), "choose rust or python");
    assert_says(desk.refusal("assign week --exercises mine --language python"), "only in Rust");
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
        (manifest, edited("hints", "hint"), "line 5"),
        (manifest, edited("expect", "expected"), "a case has `expect`"),
        (manifest, edited("hints = [", "hints = [\"More\","), "1 to 3 hints, not 4"),
    ] {
        let desk = Desk::new();
        desk.copy_folder(&built_in("predict-counts"), "mine");
        desk.write(&format!("mine/{file}"), contents);
        assert_says(desk.refusal("assign week --exercises mine"), complaint);
        assert!(!desk.path("week").exists());
    }
}

#[track_caller]
fn assert_blamed(desk: &Desk, file: &str, [old, new]: [&str; 2], words: &[&str]) {
    let file = format!("mine/sum-to/{file}");
    let before = desk.read(&file);
    edit(desk, &file, old, new);
    let said = desk.refusal("assign week --exercises mine");
    words.iter().for_each(|words| assert_says(&said, words));
    assert_eq!(said.contains("does not pass"), file.contains("solution"), "{said}");
    desk.write(&file, before);
}

#[test]
fn an_error_is_blamed_on_the_file_that_has_it() {
    let desk = desk_with_sample("");
    let manifest = "exercise.toml";
    assert_blamed(&desk, manifest, ["sum_to(2)", "sum_to(x)"], &["sum_to(x)", "double quotes"]);
    assert_blamed(
        &desk,
        manifest,
        ["sum_to(2)", "sum_to(2.5)"],
        &["not of the `signature`'s type"],
    );
    assert_blamed(&desk, "solution.rs", ["+ n", "+ m"], &["--> solution.rs:6"]);
    let check =
        "fn check(case: &mut kit::Case) {\n    kit::report(answer::sum_to(case.next()));\n}";
    desk.write("mine/sum-to/check.rs", check);
    assert_blamed(&desk, "check.rs", ["case.next", "case.nxt"], &["check fails", "> check.rs:2"]);
    assert_blamed(&desk, manifest, ["sum_to(2)", "sum_to(x)"], &["check fails", "sum_to(x)"]);
}

#[test]
fn a_few_small_cases_are_enough_to_ask_for_recursion() {
    let desk = desk_with_sample("");
    let larger = "  { input = \"sum_to(4)\" },\n  { input = \"sum_to(10)\" },\n";
    edit(&desk, "mine/sum-to/exercise.toml", larger, "");
    desk.write("mine/sum-to/wrong/loop.rs", "pub fn sum_to(n: u64) -> u64 { (1..=n).sum() }");
    assert_eq!(desk.hanoi("assign week --exercises mine").stderr, "");
}

#[test]
#[ignore = "needs Python"]
fn an_error_in_python_is_blamed_on_the_file_that_has_it() {
    let desk = desk_with_sample("--language python");
    desk.write(
        "mine/sum-to/check.py",
        "import kit\ndef check(case):\n    kit.report(case.run())\n",
    );
    assert_blamed(&desk, "check.py", ["run", "walk"], &["check fails", "check.py, line 3"]);
    assert_blamed(&desk, "check.py", ["):", ")"], &["check fails", "SyntaxError", "line 2"]);
    assert_blamed(&desk, "solution.py", ["1) + n", "1) + m"], &["solution.py, line 5"]);
}

#[test]
fn a_list_may_come_in_any_order() {
    let desk = desk_with_sample("");
    let file = |name: &str, text: &str| desk.write(&format!("mine/sum-to/{name}"), text);
    let cases = r#"[{ input = 'f("a, b", [1, [2]])', expect = [["a, b"], ["x"], []] }]"#;
    file(
        "exercise.toml",
        &format!("kind = 'write'\nany_order = true\nhints = ['a']\npractice = {cases}"),
    );
    let check = r#"use kit::Nested::{Item, List};
        fn check(case: &mut kit::Case) {
            let text = case.text();
            assert_eq!(case.nested::<u8>(), List(vec![Item(1), List(vec![Item(2)])]));
            kit::report(format!("{:?}", answer::f(&text)));
        }"#;
    file("check.rs", check);
    let giving = |list: &str| format!("pub fn f(t: &str) -> Vec<Vec<&str>> {{ vec![{list}] }}");
    file("solution.rs", &giving(r#"vec![], vec!["x"], vec![t]"#));
    file("starter.rs", &giving("vec![t], vec![], vec![]"));
    assert_eq!(desk.hanoi("assign week --exercises mine").stderr, "");
    let said =
        crate::common::finish(desk.command("exercise sum-to").current_dir(desk.path("week")));
    assert_says(said.stdout, "missing:  [\"x\"]\n    extra:    []\n");
}
