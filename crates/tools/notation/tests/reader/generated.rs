//! Lists from made-up programs, right and wrong.
//!
//! A few combinations are ambiguous to anyone, so these tests count how many lists are read.

use crate::common::generator::{printers, wrong_moves};
use crate::common::{read_with, solution};
use hanoi_core::Move;
use hanoi_notation::Options;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

const LISTS: usize = 200;

/// Asserts that at most so many lists are `refused`, and so many read as other moves.
fn assert_reads(lists: impl Strategy<Value = (u32, Vec<Move>)>, [refused, misread]: [usize; 2]) {
    let (mut runner, cases) = (TestRunner::deterministic(), (printers(), lists));
    let (mut refusals, mut misreadings) = (Vec::new(), Vec::new());
    for _ in 0..LISTS {
        let (printer, (disks, moves)) = cases.new_tree(&mut runner).unwrap().current();
        let text = printer.print(disks, &moves);
        let Ok((steps, checked)) = read_with(&text, &Options::default()) else {
            refusals.push(text);
            continue;
        };
        let pegs = checked.reading.pegs();
        let is_same = |read: hanoi_core::Peg, made: hanoi_core::Peg| {
            printer.names[made.index()].contains(pegs[read.index()])
        };
        let agree = steps.iter().zip(&moves).all(|(read, made)| {
            is_same(read.to, made.to)
                && (!printer.wording.contains("$f") || is_same(read.from, made.from))
        });
        if !agree || steps.len() != moves.len() {
            misreadings.push(checked.explain() + &text);
        }
    }
    assert!(refusals.len() <= refused, "{} refused: {refusals:#?}", refusals.len());
    assert!(misreadings.len() <= misread, "{} misread: {misreadings:#?}", misreadings.len());
}

#[test]
fn right_lists_are_read_as_the_moves_that_were_printed() {
    assert_reads((3..5u32).prop_map(|disks| (disks, solution(disks))), [1, 0]);
}

#[test]
fn wrong_lists_are_read_as_the_moves_that_were_printed() {
    assert_reads((3..5u32).prop_flat_map(|disks| (Just(disks), wrong_moves(disks))), [7, 1]);
}
