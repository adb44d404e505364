//! `hanoi check -- PROGRAM`. The program is this test binary again, playing the part in `PART`.

mod common;

use std::hint::black_box;
use std::{env, io, process};

use common::{Run, command, finish, hanoi, refusal};
use serde_json::Value;

fn check(part: &str, options: &[&str]) -> Run {
    check_with(part, options, &[])
}

/// The test harness takes a number among the `arguments` for a filter that matches nothing.
fn check_with(part: &str, options: &[&str], arguments: &[&str]) -> Run {
    let mut check = command(&[&["check"], options, &["--"]].concat());
    check.arg(env::current_exe().unwrap());
    check.args(["actor", "--exact", "--ignored", "--nocapture", "--quiet"]).args(arguments);
    finish(check.env("PART", part).env("RUST_BACKTRACE", "0"))
}

/// Everything that it said, without the line breaks of wrapping.
fn words(run: &Run) -> String {
    format!("{} {}", run.stdout, run.stderr).split_whitespace().collect::<Vec<_>>().join(" ")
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
        "on-stderr" => eprintln!("{from} -> {to}"),
        "run-together" => print!("{from} {to}"),
        _ => println!("{from} -> {to}"),
    }
    solve(part, disks - 1, spare, to, from);
}

#[test]
#[ignore = "the other tests run this as their program"]
fn actor() {
    let Ok(part) = env::var("PART") else { return };
    let (manner, part) = part.split_once(' ').unwrap_or(("", &part));
    let part = part.to_string();
    let argument = || env::args().next_back().unwrap();
    let disks: i32 = match manner {
        "fixed" => 3,
        "fixed-at-2" => 2,
        "ignoring" => io::read_to_string(io::stdin()).map(|_| 3).unwrap(),
        "at-least-5" => argument().parse::<i32>().unwrap().max(5),
        "argument" => argument().parse().unwrap(),
        "argument-or-3" => argument().parse().unwrap_or(3),
        "broken" => panic!("a comma is missing"),
        _ => io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap(),
    };
    match part.as_str() {
        "silent" => {}
        "three-or-more" if disks < 3 => println!("Too few!"),
        "only-asks" => println!("Enter a number from 1 to 10:"),
        "run-together" => solve(&part, disks, '1', '3', '2'),
        "asks-again" if disks == 2 => loop {
            print!("{}", "Try again: ".repeat(9));
        },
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
    match manner {
        "exit-1" => process::exit(1),
        "pause" => panic!("EOFError"),
        "abort" => process::abort(),
        _ => process::exit(0),
    }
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
        ("fixed right", &[], "optimal", 3, None),
        ("fixed-at-2 right", &[], "failed", 2, Some("too few")),
        ("ignoring right", &[], "failed", 3, Some("reads its input but ignores it")),
        ("fixed right", &["--disks", "3"], "optimal", 3, None),
        ("fixed right", &["--disks", "5"], "failed", 3, Some("--disks 3")),
        ("fixed wrong-call", &[], "illegal", 3, Some("first recursive call")),
        ("fixed wrong-call", &["--disks", "3"], "illegal", 3, Some("first recursive call")),
        ("exit-1 right", &[], "failed", 1, Some("exit code 1")),
        ("exit-1 wrong-call", &[], "failed", 2, Some("first recursive call")),
        ("pause right", &[], "failed", 1, Some("asked for more input")),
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
fn a_right_program_of_one_size_passes_and_is_told_which_size_was_tried() {
    let run = check("fixed right", &[]);
    assert_eq!(run.code, Some(0));
    let opening =
        "The program is right for 3 disks. It reads no input, so no other size was tried.";
    assert!(words(&run).starts_with(opening), "{}", run.stdout);
    // This one has no size written in, and is wrong for the small ones.
    assert_eq!(check_with("at-least-5 right", &[], &["{}"]).code, Some(1));
}

#[test]
fn the_moves_are_reported_before_the_ending() {
    for (part, options, in_order) in [
        ("exit-1 right", &[][..], &["moves are right for 1 to 10 disks", "exit code 1"][..]),
        (
            "exit-1 wrong-call",
            &[],
            &["puts disk 2 on disk 1", "first recursive call", "exit code 1"],
        ),
        ("abort wrong-call", &["--disks", "3"], &["puts disk 2 on disk 1", "it crashed"]),
        ("exit-1 only-asks", &[], &["The program fails for 1 disk. It ended with exit code 1"]),
        ("three-or-more", &[], &["after 0 moves", "Its moves for 4 disks are right"]),
        ("babbles", &["--output-limit", "10KB"], &["Move 2", "still printing", "again: A -> C"]),
        (
            "asks-again",
            &["--output-limit", "10KB"],
            &["still printing", "again and again: Try again:"],
        ),
    ] {
        let said = words(&check(part, options));
        let places: Vec<_> = in_order.iter().map(|words| said.find(words).expect(&said)).collect();
        assert!(places.is_sorted(), "{said}");
    }
}

#[test]
fn advice_about_the_size_comes_only_from_trying_it() {
    for (part, arguments, advice) in [
        ("argument right", &[][..], Some("add '{}'")),
        ("argument-or-3 right", &[], Some("add '{}'")),
        ("right", &["{}"], Some("leave '{}' out")),
        ("argument crashes", &["{}"], None),
        ("broken right", &[], None),
        ("fixed right", &[], None),
        ("fixed silent", &[], None),
        ("pause right", &[], None),
    ] {
        let said = words(&check_with(part, &[], arguments));
        assert_eq!(said.contains("{}"), advice.is_some(), "{part}: {said}");
        assert!(said.contains(advice.unwrap_or("")), "{part}: {said}");
    }
    // As cmd.exe passes that advice on.
    assert_eq!(check_with("argument right", &[], &["'{}'"]).code, Some(0));
}

#[test]
fn a_program_that_cannot_be_judged_is_refused() {
    let run = check("only-counts", &[]);
    assert_eq!(run.code, Some(2));
    assert!(run.stderr.contains("no moves were found"));
    assert!(words(&check("on-stderr", &[])).contains("went to standard error"));
    let run = check("run-together", &[]);
    assert!(run.code == Some(2) && !words(&run).contains("base case"), "{}", run.stdout);
    let run = check("traced", &[]);
    assert_eq!(run.code, Some(2), "{}", run.stdout);
    assert!(run.stderr.contains("might be a move"));
    assert!(refusal(&["check", "--", "python3 hanoi.py"]).contains("separate words"));
}
