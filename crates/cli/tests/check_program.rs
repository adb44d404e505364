//! `hanoi check -- PROGRAM`. The program is this test binary again, playing the part in `PART`.

mod common;

use std::hint::black_box;
use std::{env, io, process};

use common::{Run, command, finish, hanoi, refusal};
use serde_json::Value;

fn check(part: &str, options: &[&str]) -> Run {
    let mut check = command(&[&["check"], options, &["--"]].concat());
    check.arg(env::current_exe().unwrap()).args([
        "actor",
        "--exact",
        "--ignored",
        "--nocapture",
        "--quiet",
    ]);
    finish(check.env("PART", part))
}

fn solve(part: &str, disks: i32, from: char, to: char, spare: char) {
    match (part, disks) {
        ("base-case-one", 1) => return println!("{from} -> {to}"),
        ("drops-disk-one", 1) => return,
        ("no-base-case" | "base-case-one", _) => {}
        (_, 0) => return,
        _ => {}
    }
    if part == "traced" {
        println!("{disks} to go: {from} -> {to}");
    }
    let is_wrong = part == "wrong-call" || part == "wrong-at-six" && disks == 6;
    let [first, second] = if is_wrong { [to, spare] } else { [spare, to] };
    solve(part, black_box(disks - 1), from, first, second);
    match part {
        // One such line is too little to read, so its wording has to come from a larger run.
        "foreign" => println!("siirto {from} {to} tehty"),
        "short-lists-differ" => println!("({from}, {to})"),
        _ => println!("{from} -> {to}"),
    }
    solve(part, disks - 1, spare, to, from);
}

#[test]
#[ignore = "the other tests run this as their program"]
fn actor() {
    let Ok(part) = env::var("PART") else { return };
    let disks: i32 = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    match part.as_str() {
        "ignores-input" => solve(&part, 3, 'A', 'C', 'B'),
        "short-lists-differ" if disks > 3 => solve("right", disks, 'A', 'C', 'B'),
        "ends-on-b" => solve(&part, disks, 'A', 'B', 'C'),
        "one-direction" if disks % 2 == 0 => solve(&part, disks, 'A', 'B', 'C'),
        "foreign" => solve(&part, disks, '1', '3', '2'),
        "only-counts" => println!("{}", (1 << disks) - 1),
        "crashes" if disks == 3 => {
            eprintln!("three is \x1b[31mtoo many\x07");
            process::exit(7);
        }
        "spins" => while black_box(true) {},
        "babbles" => loop {
            println!("A -> C");
        },
        _ => solve(&part, disks, 'A', 'C', 'B'),
    }
    process::exit(0);
}

#[test]
fn a_right_program_passes_every_size() {
    let run =
        hanoi(&["check", "--", env!("CARGO_BIN_EXE_hanoi"), "solve", "{}", "--format", "judge"]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    assert!(run.stdout.starts_with("The program is right for 1 to 10 disks"));
}

#[test]
fn the_smallest_failing_size_is_reported_with_its_cause() {
    for (part, options, verdict, disks, cause) in [
        ("right", &[][..], "optimal", 10, None),
        ("right", &["--disks", "12"], "optimal", 12, None),
        ("foreign", &[], "optimal", 10, None),
        ("short-lists-differ", &["--disks", "3"], "optimal", 3, None),
        ("ends-on-b", &[], "optimal", 10, None),
        ("ends-on-b", &["--to", "C"], "wrong-peg", 1, None),
        ("one-direction", &["--to", "C"], "wrong-peg", 2, Some("even tower")),
        ("wrong-call", &[], "illegal", 2, Some("first recursive call")),
        ("wrong-at-six", &[], "illegal", 6, None),
        ("drops-disk-one", &[], "unfinished", 1, Some("without moving it")),
        ("ignores-input", &[], "illegal", 1, Some("ignores its input")),
        ("crashes", &[], "failed", 3, Some("exit code 7")),
        ("no-base-case", &[], "failed", 1, Some("stack overflowed")),
        ("spins", &["--time-limit", "0.2"], "failed", 1, Some("--time-limit")),
        ("babbles", &["--output-limit", "10KB"], "failed", 1, Some("--output-limit")),
    ] {
        let run = check(part, &[options, &["--json"]].concat());
        let object: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert_eq!(
            (object["verdict"].as_str(), object["disks"].as_u64()),
            (Some(verdict), Some(disks)),
            "{part}"
        );
        assert_eq!(run.code, Some(i32::from(verdict != "optimal")), "{part}");
        let named = object["likely_cause"].as_str();
        assert_eq!(named.is_some(), cause.is_some(), "{part}: {named:?}");
        assert!(named.unwrap_or("").contains(cause.unwrap_or("")), "{part}: {named:?}");
    }
}

#[test]
fn zero_disks_earn_only_a_warning() {
    let run = check("base-case-one", &[]);
    assert_eq!(run.code, Some(0));
    assert!(run.stderr.starts_with("warning: for 0 disks, its stack overflowed"), "{}", run.stderr);
}

#[test]
fn a_crash_is_quoted_as_plain_text() {
    let run = check("crashes", &[]);
    assert!(run.stdout.ends_with("\n    three is too many\n"), "{}", run.stdout);
}

#[test]
fn a_program_that_cannot_be_judged_is_refused() {
    let run = check("only-counts", &[]);
    assert_eq!(run.code, Some(2));
    assert!(run.stderr.contains("no moves were found"));
    let run = check("traced", &[]);
    assert_eq!(run.code, Some(2), "{}", run.stdout);
    assert!(run.stderr.contains("might be a move"));
    assert!(refusal(&["check", "--", "python3 hanoi.py"]).contains("separate words"));
}
