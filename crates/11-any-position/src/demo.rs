use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::plural;

use crate::graph::name;
use crate::{between, distance, gather};

pub const LESSON: Lesson = Lesson {
    number: 11,
    name: "any-position",
    summary: "From any position, start with the largest disk.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn gather"),
    question: |disks| match disks {
        0 => "how many moves does a position with no disks need?".into(),
        _ => "the largest disk swaps pegs with the others. How often does it move?".into(),
    },
    short_question: "how many times does the largest disk move?",
    demo,
    technique: Some(|disks, mut visit| gather(&vec![A; disks as usize], C, &mut visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/any_position.py",
        "languages/AnyPosition.java",
        "src/hint.rs",
        "src/between.rs",
        "tests/rules.rs",
        "tests/snapshots/output__try.snap",
        "figures/positions.svg",
        "figures/twice.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    writeln!(out, "A position is each disk's peg, largest disk first.\n");
    finish_a_game(disks as usize, out);
    if disks > 0 {
        writeln!(out);
        swap_pegs(disks as usize, out);
    }
}

fn finish_a_game(disks: usize, out: &mut Output) {
    let start: Vec<Peg> = [A, C, B].into_iter().cycle().take(disks).collect();
    let moves = plural(distance(&start, C), "move");
    writeln!(out, "From \"{}\" to a tower on C takes {moves}:", name(&start));
    let mut position = start.clone();
    out.set_out(&start, 3);
    gather(&start, C, &mut |step| show(step, &mut position, out));
}

/// The largest disk changes places with the rest of the tower.
fn swap_pegs(disks: usize, out: &mut Output) {
    let (mut start, mut end) = (vec![B; disks], vec![A; disks]);
    (start[0], end[0]) = (A, B);
    writeln!(out, "From \"{}\" to \"{}\":", name(&start), name(&end));
    let mut position = start.clone();
    out.set_out(&start, 3);
    let (mut total, mut by_largest) = (0, 0);
    between(&start, &end, &mut |step| {
        show(step, &mut position, out);
        total += 1;
        by_largest += u32::from(step.disk as usize == disks);
    });
    writeln!(out, "That is {}, and the largest disk makes {by_largest}.", plural(total, "move"));
}

/// Prints a move, and the position that it leads to.
fn show(step: Move, position: &mut [Peg], out: &mut Output) {
    position[position.len() - step.disk as usize] = step.to;
    out.moved(step.disk, step.to.index());
    writeln!(out, "  {step:<26}{}", name(position));
}
