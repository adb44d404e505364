//! Make each move only when somebody asks for it.

use hanoi_core::{Move, Peg};

/// The moves that take `disks` disks from `from` to `to`, made on demand.
pub fn moves(disks: u32, from: Peg, to: Peg, spare: Peg) -> Moves {
    let mut moves = Moves { waiting: Vec::new() };
    moves.uncover(disks, from, to, spare);
    moves
}

/// The iterator that [`moves`] returns.
#[derive(Clone, Debug)]
pub struct Moves {
    /// Each move that waits for a smaller tower, and the peg where that tower is going.
    waiting: Vec<(Move, Peg)>,
}

impl Moves {
    /// Follows step 1 down to the smallest disk. The move of each disk has to wait.
    fn uncover(&mut self, disks: u32, from: Peg, mut to: Peg, mut spare: Peg) {
        for disk in (1..=disks).rev() {
            self.waiting.push((Move { disk, from, to }, spare));
            (to, spare) = (spare, to);
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (step, spare) = self.waiting.pop()?; // Step 2
        self.uncover(step.disk - 1, spare, step.to, step.from); // Step 3
        Some(step)
    }
}

mod nested;
pub use nested::nested_moves;

mod cost;
#[doc(hidden)]
pub mod demo;
