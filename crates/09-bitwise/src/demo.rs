use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::with_commas;
use num_bigint::BigUint;

use crate::{big_nth_move, gray_code, moves, nth_move, position_after};

pub const LESSON: Lesson = Lesson {
    number: 9,
    name: "bitwise",
    summary: "A move's number, written in binary, says what the move is.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn nth_move"),
    question: |disks| format!("what will it print for {disks} disks?"),
    demo,
    technique: Some(|disks, visit| moves(disks, A, C, B).for_each(visit)),
    files: files!["README.md", "src/lib.rs"],
};

fn demo(disks: u32, out: &mut Output) {
    let bits = disks as usize;
    let width = bits.max("binary".len());
    writeln!(out, " number  {:>width$}  {:>width$}", "binary", "Gray");
    for (number, step) in (1u64..).zip(moves(disks, A, C, B)) {
        let binary = format!("{number:0bits$b}");
        let gray = format!("{:0bits$b}", gray_code(number));
        writeln!(out, "{number:>7}  {binary:>width$}  {gray:>width$}  {step}");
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
    let position: String =
        position_after(70, A, C, B, &number).iter().map(Peg::to_string).collect();
    writeln!(out, "Each disk's peg after it, largest disk first:\n{position}");
}

fn journey(step: Move) -> String {
    format!("disk {} from {} to {}", step.disk, step.from, step.to)
}
