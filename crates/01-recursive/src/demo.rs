use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};

use crate::solve;

pub const LESSON: Lesson = Lesson {
    number: 1,
    name: "recursive",
    summary: "To move a tower, move a smaller tower twice.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn solve"),
    question: |disks| match disks {
        0 => "how many moves does a tower of no disks take?".into(),
        _ => "does disk 1 start by going to B or to C?".into(),
    },
    short_question: "does disk 1 start by going to B or to C?",
    demo,
    technique: Some(|disks, mut visit| solve(disks, A, C, B, &mut visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/recursive.py",
        "languages/Recursive.java",
        "languages/recursive.js",
        "languages/recursive.c",
        "languages/recursive.cpp",
        "languages/Recursive.cs",
        "examples/stop_at_one.rs",
        "languages/visitor.py",
        "languages/Visitor.java",
        "tests/snapshots/output__try.snap",
        "figures/three-steps.svg",
        "figures/three-disks.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    let mut total = 0;
    solve(disks, A, C, B, &mut |step| {
        out.moved(step.disk, step.to.index());
        writeln!(out, "{step}");
        total += 1;
    });
    writeln!(out, "Total moves: {total}");
    writeln!(out, "Formula: 2^{disks} - 1 = {}", 2u32.pow(disks) - 1);
}
