use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::with_commas;

use crate::{cost, moves, nested_moves};

pub const LESSON: Lesson = Lesson {
    number: 7,
    name: "iterator",
    summary: "Make each move only when somebody asks for it.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "impl Iterator for Moves"),
    question: |_| "ten disks take 1,023 moves. How many do we make to find disk 10's?".into(),
    short_question: "the legend has 64 disks. How long do we wait for its first two moves?",
    demo,
    technique: Some(|disks, visit| moves(disks, A, C, B).for_each(visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/iterator.py",
        "languages/IteratorMoves.java",
        "languages/iterator.js",
        "languages/iterator.c",
        "languages/iterator.cpp",
        "languages/Iterator.cs",
        "src/nested.rs",
        "tests/snapshots/output__try.snap",
        "figures/waiting.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    for step in moves(disks, A, C, B) {
        out.moved(step.disk, step.to.index());
        writeln!(out, "{step}");
    }
    writeln!(out, "\nQuestions about ten disks:");
    count_and_filter(out);
    find_the_largest(out);
    writeln!(out);
    compare_iterators(disks, out);
}

fn count_and_filter(out: &mut Output) {
    let ten = || moves(10, A, C, B);
    let total = with_commas(ten().count());
    let by_smallest = ten().filter(|step| step.disk == 1).count();
    let on_odd_moves = ten().step_by(2).all(|step| step.disk == 1);
    writeln!(out, "  How many moves are there?              {total}");
    writeln!(out, "  How many does disk 1 make?             {by_smallest}");
    writeln!(out, "  Does it make every odd move?           {on_odd_moves}");
}

fn find_the_largest(out: &mut Output) {
    let mut made = 0;
    let mut counted = moves(10, A, C, B).inspect(|_| made += 1);
    if let Some(step) = counted.find(|step| step.disk == 10) {
        writeln!(out, "  Where does disk 10 go?                 {}", step.to);
    }
    writeln!(out, "  How many moves did `find` need?        {made}");
}

fn compare_iterators(disks: u32, out: &mut Output) {
    let same = nested_moves(disks, A, C, B).eq(moves(disks, A, C, B));
    let verdict = if same { "the same" } else { "DIFFERENT" };
    writeln!(out, "Flat and nested iterators give {verdict} moves. Their work for ten disks:");

    let pushes = with_commas(cost::flat_pushes(10));
    writeln!(out, "  flat:   1 iterator pushes each move once, which is {pushes} pushes");
    let nested = cost::nested(10);
    let (iterators, passes) = (with_commas(nested.iterators.get()), nested.handovers.get());
    let levels = passes / moves(10, A, C, B).count() as u64;
    writeln!(
        out,
        "  nested: {iterators} iterators pass each move up through about {levels} levels,"
    );
    writeln!(out, "          which is {} passes", with_commas(passes));
}
