//! The lesson's other examples, and the changes that it asks the reader to make.

use std::process::Command;

use hanoi_lesson::build_and_run;
use hanoi_recursive::demo::LESSON;

fn run(name: &str, source: &str) -> Result<String, String> {
    build_and_run(source, &[], &format!("{}/recursive-{name}", env!("CARGO_TARGET_TMPDIR")))
}

#[test]
fn base_case_one_makes_the_same_moves_and_fails_for_zero_disks() {
    let source = include_str!("../examples/stop_at_one.rs");
    assert!(run("zero", source).unwrap_err().contains("attempt to subtract with overflow"));
    let printed = run("three", &source.replace("solve(0,", "// solve(0,")).unwrap();
    assert!(LESSON.output(3).starts_with(&format!("{printed}Total")));
}

#[test]
fn without_the_second_call_there_are_three_moves() {
    let source = include_str!("../examples/try.rs").replace("solve(disks - 1, spare,", "//");
    let moves = "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 3 from A to C\n";
    assert_eq!(run("one-call", &source).unwrap(), moves);
}

#[test]
fn each_call_gives_the_roles_to_other_pegs() {
    let report = r#"if disks >= 2 { println!("{disks} {from} {to} {spare}"); } if disks == 0"#;
    let source = include_str!("../examples/try.rs").replace("if disks == 0", report);
    let printed = run("roles", &source).unwrap();
    let calls: Vec<_> = printed.lines().filter(|line| !line.starts_with("Move")).collect();
    assert_eq!(calls, ["3 A C B", "2 A B C", "2 B C A"]);
}

#[test]
fn the_smallest_of_four_disks_goes_round_in_a_circle() {
    let source = include_str!("../examples/try.rs")
        .replace("println!(", r#"if disks == 1 { print!("{to}"); } format!("#)
        .replace("map_or(3,", "map_or(4,");
    assert_eq!(run("circle", &source).unwrap(), "BCABCABC");
}

#[test]
fn the_hat_is_not_a_power() {
    let source = r#"fn main() { print!("{} {}", 2u32.pow(3), 2 ^ 3); }"#;
    assert_eq!(run("hat", source).unwrap(), "8 1");
}

#[test]
#[ignore = "runs Cargo, which may build the lesson again"]
fn the_closure_prints_and_counts_four_disks() {
    let output = Command::new(env!("CARGO")).args(["run", "--example", "closure"]).output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(LESSON.output(4).starts_with(&format!("{printed}Formula")), "{printed}");
}
