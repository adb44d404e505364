//! Goes through a list's moves, a block at a time where it can.
//!
//! These are the lessons' techniques once more, because a writer must be able to stop: at the end
//! of a range, or when the reader goes away.

use std::io;
use std::ops::Range;

use hanoi_any_position::key_moves;
use hanoi_core::Move;
use hanoi_four_pegs::disks_to_park;

use crate::block::{Block, with_letters};
use crate::list::{List, Puzzle};
use crate::printer::Printer;
use crate::sink::Sink;

pub fn walk(list: &List, mut printer: impl Printer, sink: &mut Sink) -> io::Result<()> {
    match &list.puzzle {
        Puzzle::ThreePegs { start, goal } => {
            // No computer will live to see the difference.
            let moves = list.moves().try_into().unwrap_or(u128::MAX);
            three_pegs(key_moves(start, *goal), moves, &mut printer, sink)
        }
        Puzzle::ManyPegs { disks: 0, .. } => Ok(()),
        Puzzle::ManyPegs { disks, from, to, spares } => {
            many_pegs(1..disks + 1, *from, *to, spares, &mut printer, sink)
        }
    }
}

/// Makes each `waiting` move, last first, and after each one moves the smaller tower on top.
fn three_pegs(
    mut waiting: Vec<Move>,
    moves: u128,
    printer: &mut impl Printer,
    sink: &mut Sink,
) -> io::Result<()> {
    while sink.moves() < moves
        && let Some(step) = waiting.pop()
    {
        printer.single(with_letters(step), sink)?;
        let (from, mut to) = (step.from.third(step.to), step.to);
        for disk in (1..step.disk).rev() {
            if disk == Block::DISKS && moves - sink.moves() >= Block::MOVES {
                printer.block(Block { from, to }, sink)?;
                break;
            }
            waiting.push(Move { disk, from, to });
            to = from.third(to);
        }
    }
    Ok(())
}

fn many_pegs(
    pile: Range<u32>,
    from: char,
    to: char,
    spares: &[char],
    printer: &mut impl Printer,
    sink: &mut Sink,
) -> io::Result<()> {
    let parked = match (pile.len() as u32, spares.len() as u32) {
        (1, _) => {
            return printer.single(hanoi_four_pegs::Move { disk: pile.start, from, to }, sink);
        }
        (disks, 1) => disks - 1,
        (disks, spares) => disks_to_park(disks, spares + 2),
    };
    let (small, large) = (pile.start..pile.start + parked, pile.start + parked..pile.end);
    let (park, others) = (spares[0], &spares[1..]);
    let mut free = [others, &[to]].concat();
    many_pegs(small.clone(), from, park, &free, printer, sink)?;
    many_pegs(large, from, to, others, printer, sink)?;
    free[others.len()] = from;
    many_pegs(small, park, to, &free, printer, sink)
}
