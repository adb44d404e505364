use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::{plural, with_commas};
use rayon::ThreadPoolBuilder;

use crate::{SMALL_TOWER, by_join, by_number, replay};

pub const LESSON: Lesson = Lesson {
    number: 10,
    name: "parallel",
    summary: "Threads can share the work, and the moves stay in order.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn fill"),
    question: |_| "if eight threads share the work, is the list of moves the same?".into(),
    short_question: "if the other thread finishes first, does the order of the moves change?",
    demo,
    technique: Some(|disks, visit| by_join(disks, A, C, B).into_iter().for_each(visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/parallel.py",
        "languages/Parallel.java",
        "examples/count.rs",
        "src/replay.rs",
        "languages/processes.py",
        "languages/Streams.java",
        "tests/snapshots/output__try.snap",
        "figures/halves.svg"
    ],
};

/// Tall enough that `by_join` and `replay` really do share their work.
const SHARED_DISKS: u32 = 16;

fn demo(disks: u32, out: &mut Output) {
    for step in by_join(disks, A, C, B) {
        out.moved(step.disk, step.to.index());
        writeln!(out, "{step}");
    }
    writeln!(out);
    show_pieces(SMALL_TOWER + 2, out);
    writeln!(out);
    compare_threads(disks.max(SHARED_DISKS), out);
}

/// Prints the places that `by_join` fills without sharing any further.
fn show_pieces(disks: u32, out: &mut Output) {
    writeln!(
        out,
        "Up to {SMALL_TOWER} disks stay on one thread. {disks} disks are cut into these pieces:"
    );
    let mut first = 1;
    // The move of a larger disk stands between each piece and the next.
    for piece in by_join(disks, A, C, B).split(|step| step.disk > SMALL_TOWER) {
        if !piece.is_empty() {
            let (places, first) = (with_commas(piece.len()), with_commas(first));
            writeln!(out, "  any free thread fills {places} places, starting at place {first}");
        }
        first += piece.len() + 1;
    }
}

fn compare_threads(disks: u32, out: &mut Output) {
    let expected: Vec<_> = hanoi_bitwise::moves(disks, A, C, B).collect();
    let total = with_commas(expected.len());
    writeln!(out, "Do threads change the {total} moves of {disks} disks?");
    let verdict = |moves: &[_]| if moves == expected { "same list" } else { "DIFFERENT" };
    for threads in [1, 2, 8] {
        let row = || {
            let joined = by_join(disks, A, C, B);
            let numbered = by_number(disks, A, C, B);
            let passes = replay(disks, A, C, B, |number| joined[number as usize - 1]);
            let replayed = if passes { "all legal" } else { "FAILS" };
            let (joined, numbered) = (verdict(&joined), verdict(&numbered));
            format!("by_join: {joined}   by_number: {numbered}   replay: {replayed}")
        };
        let label = plural(threads, "thread");
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => writeln!(out, "  {label:<9}   {}", pool.install(row)),
            Err(error) => writeln!(out, "  {label:<9}   cannot start that many: {error}"),
        }
    }
}
