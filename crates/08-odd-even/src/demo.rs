use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};

use crate::{solve, solve_by_pairs};

pub const LESSON: Lesson = Lesson {
    number: 8,
    name: "odd-even",
    summary: "Disk 1 goes round a circle; the other moves are forced.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn solve"),
    question: |_| "does disk 1 go round to the left or to the right?".into(),
    short_question: "does disk 1 go to B first, or to C?",
    demo,
    technique: Some(|disks, mut visit| solve(disks, A, C, B, &mut visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/odd_even.py",
        "languages/OddEven.java",
        "src/pairs.rs",
        "tests/snapshots/output__try.snap",
        "figures/circle.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    let (parity, way) = if disks % 2 == 1 { ("odd", "left") } else { ("even", "right") };
    writeln!(out, "The number of disks is {parity}, so the smallest goes round to the {way}.\n");

    writeln!(out, " number  rule     pair");
    let mut moves = Vec::new();
    solve(disks, A, C, B, &mut |step| {
        moves.push(step);
        let rule = if step.disk == 1 { "circle" } else { "forced" };
        let pair = format!("{}{}", step.from.min(step.to), step.from.max(step.to));
        out.moved(step.disk, step.to.index());
        writeln!(out, "{:>7}  {rule:<7}  {pair:<4}  {step}", moves.len());
    });

    let mut by_pairs = Vec::new();
    solve_by_pairs(disks, A, C, B, &mut |step| by_pairs.push(step));
    let verdict = if by_pairs == moves { "the same" } else { "DIFFERENT" };
    writeln!(out, "\nTaking the three pairs in turn makes {verdict} moves.");
}
