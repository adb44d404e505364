use std::panic;

use hanoi_lesson::{Lesson, Limit, MAX_DISKS, Output, files};
use hanoi_text::plural;

use crate::{LEGEND_MOVES, count_big, count_u64, count_u128};

pub const LESSON: Lesson = Lesson {
    number: 5,
    name: "overflow",
    summary: "The count outgrows every fixed size of integer.",
    limit: Limit::Disks(MAX_DISKS),
    listing: ("src/lib.rs", "fn count_u128; fn count_big"),
    question: |_| "which counts the taller tower exactly, an i64 or an f64?".into(),
    short_question: "does every count fit, or does one of them overflow?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/overflow.py",
        "languages/Overflow.java",
        "languages/overflow.js",
        "languages/overflow.c",
        "languages/overflow.cpp",
        "languages/Overflow.cs",
        "examples/builds.rs",
        "languages/undefined.c",
        "languages/too_tall.cpp",
        "languages/refused.cpp",
        "languages/Checked.cs",
        "languages/snapshots/overflow.py.txt",
        "languages/snapshots/Overflow.java.txt",
        "languages/snapshots/overflow.js.txt",
        "tests/snapshots/output__try.snap",
        "figures/bits.svg"
    ],
};

/// Each fixed-size type, and its count for a number of disks, if it has one.
type Counter = (&'static str, fn(u32) -> Option<String>);
const COUNTERS: [Counter; 4] = [
    ("f64", |disks| Some(format!("{:.0}", count_f64(disks)))),
    ("i64", |disks| Some(i64::try_from(count_u64(disks)?).ok()?.to_string())),
    ("u64", |disks| Some(count_u64(disks)?.to_string())),
    ("u128", |disks| Some(count_u128(disks)?.to_string())),
];

fn count_f64(disks: u32) -> f64 {
    (0..disks).fold(0.0, |moves, _| 2.0 * moves + 1.0)
}

fn demo(disks: u32, out: &mut Output) {
    limits(disks, out);
    writeln!(out);
    one_more(out);
    writeln!(out);
    wrong_ways(out);
}

fn limits(disks: u32, out: &mut Output) {
    let is_exact = |(_, count): &Counter, disks| count(disks) == Some(count_big(disks).to_string());
    let fitting = COUNTERS.iter().filter(|counter| is_exact(counter, disks));
    let types: Vec<&str> = fitting.map(|(name, _)| *name).chain(["BigUint"]).collect();
    writeln!(out, "The count for {} is {}.", plural(disks, "disk"), abridged(disks));
    writeln!(out, "It is exact in: {}.", types.join(", "));

    writeln!(out, "The tallest tower that each type counts exactly:");
    for counter in &COUNTERS {
        let tallest = (1..=200).take_while(|&disks| is_exact(counter, disks)).last().unwrap_or(0);
        writeln!(out, "  {:<7} {tallest:>4} disks  {}", counter.0, count_big(tallest));
    }
    writeln!(out, "  BigUint has no limit: 1,000 disks take {}", abridged(1000));
}

fn one_more(out: &mut Output) {
    let moves = LEGEND_MOVES;
    writeln!(out, "64 disks, counted while compiling  {moves}");
    writeln!(out, "That is u64::MAX. With one move more:");
    writeln!(out, "  wrapping_add(1)                  {}", moves.wrapping_add(1));
    writeln!(out, "  checked_add(1)                   {:?}", moves.checked_add(1));
    writeln!(out, "  saturating_add(1)                {}", moves.saturating_add(1));
    let unwrapped = value_or_panic(|| LEGEND_MOVES.checked_add(1).unwrap());
    writeln!(out, "  checked_add(1).unwrap()          {unwrapped}");
}

fn wrong_ways(out: &mut Output) {
    writeln!(out, "Wrong ways to count 64 disks:");
    writeln!(out, "  1u64.wrapping_shl(64) - 1        {}", 1u64.wrapping_shl(64) - 1);
    writeln!(out, "  the right count `as i64`         {}", LEGEND_MOVES as i64);
    writeln!(out, "  counting in f64                  {:.0}", count_f64(64));
}

/// The exact count, with the middle left out if it would not fit on a line.
fn abridged(disks: u32) -> String {
    let digits = count_big(disks).to_string();
    match digits.len() {
        ..=40 => digits,
        all => format!("{}...{} ({})", &digits[..8], &digits[all - 8..], plural(all, "digit")),
    }
}

/// Catches a panic, with its report silenced, so that the demonstration can go on.
fn value_or_panic(work: fn() -> u64) -> String {
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(work);
    panic::set_hook(report);
    result.map_or("panics".to_string(), |value| value.to_string())
}
