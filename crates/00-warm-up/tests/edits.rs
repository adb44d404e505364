//! Makes the mistakes and the changes that the README describes.

use hanoi_lesson::build_and_run;

const BASE_CASE: &str = "if n == 0 {\n        return 1;\n    }";

/// What `examples/try.rs` prints after one edit, or else its error.
fn edited(name: &str, old: &str, new: &str) -> Result<String, String> {
    let source = include_str!("../examples/try.rs");
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/warm-up-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem)
}

#[test]
fn with_no_base_case_the_subtraction_panics() {
    let error = edited("no-base", BASE_CASE, "").unwrap_err();
    assert!(error.contains("attempt to subtract with overflow"), "{error}");
}

#[test]
fn a_problem_that_is_not_smaller_overflows_the_stack() {
    let error = edited("endless", "factorial(n - 1)", "factorial(n)").unwrap_err();
    assert!(error.contains("overflowed its stack"), "{error}");
}

#[test]
fn a_result_that_is_not_used_is_lost() {
    assert!(edited("unused", "n * smaller", "n").unwrap().ends_with("of 3 is 3\n"));
}

#[test]
fn printing_after_the_call_counts_up() {
    let (print, call) = (r#"println!("{n}");"#, "countdown(n - 1);");
    let output = edited("up", &format!("{print}\n    {call}"), &format!("{call} {print}"));
    assert!(output.unwrap().starts_with("Go!\n1\n2\n3\n"));
}

#[test]
fn every_answer_is_built_on_the_base_case() {
    assert!(edited("zero", "return 1;", "return 0;").unwrap().ends_with("of 3 is 0\n"));
}

#[test]
fn three_to_the_power_4_is_81() {
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/warm-up-power");
    let output = build_and_run(include_str!("../examples/power.rs"), &["-Dwarnings"], stem);
    assert_eq!(output.unwrap(), "3 to the power 4 is 81\n");
}
