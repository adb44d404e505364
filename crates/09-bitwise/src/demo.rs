use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::with_commas;
use num_bigint::BigUint;

use crate::{big_nth_move, gray_code, moves, nth_move, position_after};

pub const LESSON: Lesson = Lesson {
    number: 9,
    name: "bitwise",
    summary: "A move's number, in binary, says what the move is.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn nth_move"),
    question: |_| "which disk makes the middle move of 64 disks? And the last?".into(),
    short_question: "which disk moves when the move's number ends in a 1?",
    demo,
    technique: Some(|disks, visit| moves(disks, A, C, B).for_each(visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/bitwise.py",
        "languages/Bitwise.java",
        "languages/bitwise.js",
        "languages/bitwise.c",
        "languages/bitwise.cpp",
        "languages/Bitwise.cs",
        "src/big.rs",
        "tests/snapshots/output__try.snap",
        "figures/bits.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    writeln!(out, "The place of the lowest 1, counted from the right, is the disk that moves.");
    writeln!(out, "In the Gray code, only the bit in that place changes.\n");
    let bits = disks as usize;
    let width = bits.max("binary".len());
    writeln!(out, " number  {:>width$}  place  Gray code", "binary");
    for (number, step) in (1u64..).zip(moves(disks, A, C, B)) {
        let binary = format!("{number:0bits$b}");
        let place = number.trailing_zeros() + 1;
        let (before, after) = (gray_code(number - 1), gray_code(number));
        let gray = format!("{before:0bits$b} becomes {after:0bits$b}");
        out.moved(step.disk, step.to.index());
        writeln!(out, "{number:>7}  {binary:>width$}  {place:>5}  {gray}  {step}");
    }
    writeln!(out);
    jump_ahead(out);
}

fn jump_ahead(out: &mut Output) {
    writeln!(out, "No move needs the ones before it.");
    for (name, number) in [("middle", 1 << 63), ("last", u64::MAX)] {
        let step = nth_move(64, A, C, B, number);
        writeln!(out, "The {name} move of 64 disks takes {}.", journey(step));
    }
    let number = BigUint::from(10u32).pow(21);
    let step = big_nth_move(70, A, C, B, &number);
    writeln!(out, "Move {} of 70 disks takes {}.", with_commas(&number), journey(step));
    writeln!(out, "After it, each disk is on this peg:");
    show_position(&position_after(70, A, C, B, &number), out);
}

/// Prints each disk's peg, largest disk first, in groups that are easy to count.
fn show_position(position: &[Peg], out: &mut Output) {
    let mut largest = position.len();
    for line in position.chunks(35) {
        let groups: Vec<String> =
            line.chunks(5).map(|group| group.iter().map(Peg::to_string).collect()).collect();
        let smallest = largest + 1 - line.len();
        writeln!(out, "  disks {largest} down to {smallest:>2}:  {}", groups.join(" "));
        largest -= line.len();
    }
}

fn journey(step: Move) -> String {
    format!("disk {} from {} to {}", step.disk, step.from, step.to)
}
