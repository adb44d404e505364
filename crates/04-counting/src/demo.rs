use std::collections::BTreeSet;

use hanoi_lesson::{Lesson, Limit, MAX_DISKS, Output, files};
use hanoi_text::{how_long, with_commas};
use num_bigint::BigUint;

use crate::{by_formula, by_recurrence};

pub const LESSON: Lesson = Lesson {
    number: 4,
    name: "counting",
    summary: "One more disk doubles the moves and adds one.",
    limit: Limit::Disks(MAX_DISKS),
    listing: ("src/lib.rs", "fn by_recurrence; fn by_formula"),
    question: |_| "at one move a second, 10 disks take 17 minutes. And 20? And 64?".into(),
    short_question: "how many moves are there, and how many with one more disk?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/counting.py",
        "languages/Counting.java",
        "tests/snapshots/output__try.snap",
        "figures/returns.svg"
    ],
};

/// Shallow enough for the smallest stack that the course is likely to meet.
const MAX_RECURSION: u32 = 1_000;
const TABLE_ROWS: [u32; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 20, 64];
/// The longest count that leaves room for the rest of its line.
const MAX_DIGITS: usize = 36;

fn demo(disks: u32, out: &mut Output) {
    if disks <= MAX_RECURSION {
        last_steps(disks, out);
    } else {
        writeln!(
            out,
            "Past {} disks the recursion is too deep, so we use only the formula.",
            with_commas(MAX_RECURSION)
        );
    }
    writeln!(out, "Formula: 2^{disks} - 1 = {}\n", shown(&by_formula(disks)));
    table(disks, out);
    writeln!(out, "\nThe tower in Lucas's legend of 1883 has 64 disks.");
}

fn last_steps(disks: u32, out: &mut Output) {
    for size in disks.saturating_sub(3)..=disks {
        let count = shown(&by_recurrence(size));
        match size {
            0 => writeln!(out, "M(0) = {count}"),
            _ => writeln!(out, "M({size}) = 2 x M({}) + 1 = {count}", size - 1),
        }
    }
}

/// The usual rows, with one for `disks` in its place among them.
fn table(disks: u32, out: &mut Output) {
    let mut sizes = BTreeSet::from(TABLE_ROWS);
    sizes.insert(disks);
    let width = shown(&by_formula(disks)).len().max(shown(&by_formula(64)).len());
    writeln!(out, "{:>9}  {:>width$}  At one a second", "Disks", "Moves");
    for size in sizes {
        let mark = if size == disks { '>' } else { ' ' };
        let count = by_formula(size);
        let (size, moves, time) = (with_commas(size), shown(&count), how_long(&count));
        writeln!(out, "{mark} {size:>7}  {moves:>width$}  {time}");
    }
}

/// The whole count if it fits on a line, or else its two ends and its length.
fn shown(count: &BigUint) -> String {
    let digits = count.to_string();
    if digits.len() <= MAX_DIGITS {
        return with_commas(digits);
    }
    let (first, last) = (&digits[..6], &digits[digits.len() - 6..]);
    format!("{first}...{last} ({} digits)", with_commas(digits.len()))
}
