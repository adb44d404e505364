use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};

use crate::{cost, moves, nested_moves};

pub const LESSON: Lesson = Lesson {
    number: 7,
    name: "iterator",
    summary: "Make each move only when somebody asks for it.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn moves"),
    question: |disks| format!("what will it print for {disks} disks?"),
    demo,
    technique: Some(|disks, visit| moves(disks, A, C, B).for_each(visit)),
    files: files!["README.md", "src/lib.rs"],
};

fn demo(disks: u32, out: &mut Output) {
    for step in moves(disks, A, C, B) {
        writeln!(out, "{step}");
    }
    let same = nested_moves(disks, A, C, B).eq(moves(disks, A, C, B));
    writeln!(out, "Nested and flat iterators agree: {same}");

    writeln!(out, "\nQuestions about ten disks:");
    count_and_filter(out);
    find_the_largest(out);

    writeln!(out, "\nThe work for all the moves of ten disks:");
    let nested = cost::nested(10);
    let (iterators, handovers) = (nested.iterators.get(), nested.handovers.get());
    writeln!(out, "  nested: {iterators} iterators, which hand over a move {handovers} times");
    writeln!(out, "  flat: one iterator, which pushes {} times", cost::flat_pushes(10));
}

fn count_and_filter(out: &mut Output) {
    let ten = || moves(10, A, C, B);
    let total = ten().count();
    let by_smallest = ten().filter(|step| step.disk == 1).count();
    let on_odd_moves = ten().step_by(2).all(|step| step.disk == 1);
    let by_largest = ten().filter(|step| step.disk == 10).count();
    writeln!(out, "  How many moves are there?             {total}");
    writeln!(out, "  How many does the smallest disk make? {by_smallest}");
    writeln!(out, "  Does it make every odd move?          {on_odd_moves}");
    writeln!(out, "  How many does the largest disk make?  {by_largest}");
}

fn find_the_largest(out: &mut Output) {
    let mut made = 0;
    let counted = moves(10, A, C, B).inspect(|_| made += 1);
    if let Some((number, step)) = (1..).zip(counted).find(|(_, step)| step.disk == 10) {
        writeln!(
            out,
            "  When, and between which pegs?         move {number}, {} and {}",
            step.from, step.to
        );
    }
    writeln!(out, "  How many moves did `find` make?       {made}");
}
