//! `exercise --trace` and `--show`.

use crate::{Desk, assert_says, source};

#[test]
fn the_tree_is_of_the_first_failing_case() {
    let desk = Desk::handout("sum-digits");
    let answer = source("sum-digits/solution.rs").replace("+ n % 10", "* 10 + n % 10");
    desk.write("answers/sum-digits.rs", answer);
    let run = desk.hanoi("exercise sum-digits --trace");
    assert_eq!(run.code, Some(1));
    assert_says(&run.stdout, "sum_digits(47) → 47");
    insta::assert_snapshot!("tree", run.stdout);
}

#[test]
fn a_right_answer_shows_an_example_with_its_moves_and_prints() {
    let desk = Desk::handout("fix-parking");
    let answer =
        source("fix-parking/solution.rs").replace("return;", r#"println!("base"); return;"#);
    desk.write("answers/fix-parking.rs", answer);
    let run = desk.hanoi("exercise fix-parking --trace");
    assert_eq!(run.code, Some(0));
    assert_says(&run.stdout, "Your calls for solve(2, B, A)");
    assert_eq!(["Move disk", "base", "\\u{1"].map(|it| run.stdout.matches(it).count()), [3, 4, 0]);
}

#[test]
fn the_page_is_judged_by_the_exercises_own_goal() {
    let desk = Desk::handout("neighbours-only");
    let run = desk.hanoi("exercise neighbours-only --out page.html");
    assert_eq!(run.code, Some(1));
    assert_says(run.stderr, "neighbours-only: illegal move. The page shows ");
    assert_says(desk.read("page.html"), "which this puzzle forbids");
}

#[test]
fn there_are_no_calls_without_code_that_runs() {
    let desk = Desk::handout("predict-moves,pull-out");
    assert_says(desk.refusal("exercise predict-moves --trace"), "no code to trace");
    desk.write("answers/pull-out.rs", "fn (");
    for flags in ["--trace", "--out page.html"] {
        let run = desk.hanoi(&format!("exercise pull-out {flags}"));
        assert_eq!(run.code, Some(1));
        assert_says(run.stdout, "does not compile");
    }
    assert!(!desk.path("page.html").exists());
}
