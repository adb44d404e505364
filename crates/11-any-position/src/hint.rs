//! What `gather` would do, calculated without making the moves.

use hanoi_core::{Move, Peg};
use num_bigint::BigUint;

/// The moves that [`gather`](crate::gather) makes itself, largest disk first.
///
/// It makes them in the opposite order, and after each one moves all the smaller disks on top.
pub fn key_moves(position: &[Peg], goal: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut to = goal;
    for (disk, &from) in (1..=position.len() as u32).rev().zip(position) {
        if from != to {
            moves.push(Move { disk, from, to });
            to = from.third(to); // The smaller disks have to get out of its way.
        }
    }
    moves
}

/// The first move of the shortest way to a tower on `goal`, or `None` if it stands there already.
pub fn next_move(position: &[Peg], goal: Peg) -> Option<Move> {
    key_moves(position, goal).pop()
}

/// The fewest moves from `position` to a tower on `goal`.
pub fn distance(position: &[Peg], goal: Peg) -> BigUint {
    let mut total = BigUint::ZERO;
    for step in key_moves(position, goal) {
        total.set_bit(u64::from(step.disk) - 1, true); // Adds 2^(disk - 1).
    }
    total
}
