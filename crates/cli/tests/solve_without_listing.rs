//! `count` and `move`, which answer questions about a solution without going through it.

mod common;

use common::{hanoi, refusal};
use num_bigint::BigUint;
use serde_json::{Value, json};

#[track_caller]
fn answer(args: &[&str]) -> String {
    let run = hanoi(args);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

#[track_caller]
fn object(args: &[&str]) -> Value {
    serde_json::from_str(&answer(&[args, &["--json"]].concat())).unwrap()
}

fn transcript(calls: &[&str]) -> String {
    let call =
        |args: &&str| format!("$ hanoi {args}\n{}\n", answer(&Vec::from_iter(args.split(' '))));
    calls.iter().map(call).collect()
}

#[test]
fn the_examples_in_the_manual() {
    insta::assert_snapshot!(
        "count",
        transcript(&["count 64", "count 64 --pegs 5", "count 64 --json"])
    );
    insta::assert_snapshot!("move", transcript(&["move 3 4", "move 20 1,000,000 --json"]));
}

#[test]
fn every_size_has_a_time_that_can_be_pictured() {
    let calls = ["count 0", "count 1", "count 20", "count 32", "count 59", "count 128"];
    insta::assert_snapshot!("sizes", transcript(&calls));
}

#[test]
fn counts_are_the_published_ones() {
    let published = [
        ("0", "3", "0"),
        ("64", "3", "18446744073709551615"),
        ("128", "3", "340282366920938463463374607431768211455"),
        ("64", "4", "18433"),
        ("64", "5", "1535"),
        ("1,000,000", "26", "85845889"),
    ];
    for (disks, pegs, moves) in published {
        assert_eq!(object(&["count", disks, "--pegs", pegs]), json!({ "moves": moves }));
    }
}

#[test]
fn each_move_agrees_with_the_list_and_the_well_known_positions() {
    let positions = ["AAC", "ABC", "ABB", "CBB", "CBA", "CCA", "CCC"];
    let list = answer(&["solve", "3", "--format", "jsonl"]);
    for ((number, line), position) in (1..).zip(list.lines()).zip(positions) {
        let mut expected: Value = serde_json::from_str(line).unwrap();
        expected["position"] = position.into();
        assert_eq!(object(&["move", "3", &number.to_string()]), expected);
    }
}

#[test]
fn the_largest_of_100_000_disks_moves_half_way() {
    let middle = (BigUint::from(1u32) << 99_999u32).to_string();
    let position = format!("C{}", "B".repeat(99_999));
    let expected = json!({ "disk": 100_000, "from": "A", "to": "C", "position": position });
    assert!(object(&["move", "100000", &middle]) == expected);
}

#[test]
fn separators_make_no_difference() {
    let plain = answer(&["move", "30", "1000000"]);
    for number in ["1,000,000", "1_000_000", "100_0000", "1 000 000", "1'000'000", "10,00,000"] {
        assert_eq!(answer(&["move", "30", number]), plain);
    }
    assert_eq!(
        answer(&["count", "1,00,000", "--pegs", "26"]),
        answer(&["count", "100000", "--pegs", "26"])
    );
}

/// The tallest tower whose 2^n - 1 moves fit in a time is the logarithm of its seconds.
#[test]
fn the_towers_that_fit_in_a_life_and_in_the_universe() {
    for (disks, years) in [("40", 80u64), ("64", 13_800_000_000)] {
        let tallest = (years * 36_525 * 864 + 1).ilog2();
        assert!(answer(&["count", disks]).ends_with(&format!("a tower of {tallest} disks.\n")));
    }
}

#[test]
fn each_mistake_is_told_what_would_work() {
    let huge = "9".repeat(400);
    let mistakes = [
        (&["count", "1000001"][..], "try 1,000,000 or fewer"),
        (&["count", "3", "--pegs", "-4"], "from 3 to 26"),
        (&["move", "100001", "1"], "try 100,000 or fewer"),
        (&["move", "3", "0"], "count from 1"),
        (&["move", "3", "8"], "from move 1 to move 7"),
        (&["move", "1000", &huge], "to move 2^1000 - 1"),
        (&["move", "0", "1"], "no moves"),
    ];
    for (args, advice) in mistakes {
        let message = refusal(args);
        assert!(message.contains(advice), "{args:?}: {message}");
    }
    for number in ["-1", "3,5", "1.000", "1e3", "2^10", "", ",100", "ten"] {
        assert!(refusal(&["move", "30", number]).contains("such as 1000000"), "{number}");
    }
}
