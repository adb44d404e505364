use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::with_commas;
use rayon::ThreadPoolBuilder;

use crate::{by_join, by_number, replay};

pub const LESSON: Lesson = Lesson {
    number: 10,
    name: "parallel",
    summary: "Threads can share the work, and the moves stay in order.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn by_join"),
    question: |disks| format!("what will it print for {disks} disks?"),
    demo,
    technique: Some(|disks, visit| by_join(disks, A, C, B).into_iter().for_each(visit)),
    files: files!["README.md", "src/lib.rs"],
};

/// Tall enough that `by_join` and `replay` really do share their work out.
const SHARED_DISKS: u32 = 16;

fn demo(disks: u32, out: &mut Output) {
    for step in by_join(disks, A, C, B) {
        writeln!(out, "{step}");
    }
    writeln!(out);
    compare_threads(disks.max(SHARED_DISKS), out);
}

fn compare_threads(disks: u32, out: &mut Output) {
    let expected: Vec<_> = hanoi_bitwise::moves(disks, A, C, B).collect();
    let total = with_commas(expected.len());
    writeln!(out, "Sharing out {disks} disks ({total} moves), beside the list from a plain loop:");
    writeln!(out, "threads  by_join    by_number  replay");
    let verdict = |moves: &[_]| if moves == expected { "same" } else { "DIFFERENT" };
    for threads in [1, 2, 8] {
        let row = || {
            let joined = by_join(disks, A, C, B);
            let numbered = by_number(disks, A, C, B);
            let passes = replay(disks, A, C, B, |number| joined[number as usize - 1]);
            let replayed = if passes { "passes" } else { "FAILS" };
            format!("{:<9}  {:<9}  {replayed}", verdict(&joined), verdict(&numbered))
        };
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => writeln!(out, "{threads:>7}  {}", pool.install(row)),
            Err(error) => writeln!(out, "{threads:>7}  cannot start that many: {error}"),
        }
    }
}
