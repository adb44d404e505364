use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{Move, Towers};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};

use crate::{picture, solve};

pub const LESSON: Lesson = Lesson {
    number: 2,
    name: "state-printing",
    summary: "Each peg is a stack, and each move is a pop and a push.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn solve"),
    question: |disks| format!("what will it print for {disks} disks?"),
    demo,
    technique: Some(technique),
    files: files!["README.md", "src/lib.rs"],
};

fn demo(disks: u32, out: &mut Output) {
    let mut towers = Towers::new(disks, A);
    let mut pictures = vec![("At the start", picture(&towers))];
    // No peg ever holds more than the whole tower, so no column needs to be wider.
    let width = format!("{:?}", Vec::from_iter(1..=disks)).len();
    let stacks = |towers: &Towers| Peg::ALL.map(|peg| format!("{:?}", towers.on(peg)));

    row(out, "", Peg::ALL.map(|peg| peg.to_string()), width);
    row(out, "Start", stacks(&towers), width);
    let result = solve(disks, A, C, B, &mut towers, &mut |step, towers| {
        row(out, &step.to_string(), stacks(towers), width);
        if step.disk == disks {
            pictures.push(("Just after the largest disk has moved", picture(towers)));
        }
    });
    match result {
        Ok(()) => row(out, "End", stacks(&towers), width),
        Err(rule) => writeln!(out, "The next move is illegal: {rule}."),
    }
    for (title, picture) in pictures {
        write!(out, "\n{title}:\n{picture}");
    }
}

fn row(out: &mut Output, label: &str, [a, b, c]: [String; 3], width: usize) {
    writeln!(out, "{label:<24}  {a:<width$}  {b:<width$}  {c}");
}

fn technique(disks: u32, visit: &mut dyn FnMut(Move)) {
    // A refused move cuts the list short, which is enough for a comparison to notice.
    let _ = solve(disks, A, C, B, &mut Towers::new(disks, A), &mut |step, _| visit(step));
}
