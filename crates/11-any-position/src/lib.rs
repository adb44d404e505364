//! From any position, start with the largest disk that is out of place.
//!
//! A position gives each disk's peg, largest disk first.

use hanoi_core::{Move, Peg};
use hanoi_recursive::solve;

/// Gathers the disks of `position` on `goal` in the fewest moves, handing each move to `visit`.
pub fn gather(position: &[Peg], goal: Peg, visit: &mut impl FnMut(Move)) {
    let Some((&from, smaller)) = position.split_first() else { return };
    if from == goal {
        gather(smaller, goal, visit); // The largest disk is on the goal already.
    } else {
        let disk = position.len() as u32;
        let spare = from.third(goal);
        gather(smaller, spare, visit); // Clear the way for the largest disk,
        visit(Move { disk, from, to: goal }); // move it,
        solve(disk - 1, spare, goal, from, visit); // and cover it with what is now a tower.
    }
}

mod between;
mod hint;
pub use between::between;
pub use hint::{distance, key_moves, next_move};

#[doc(hidden)]
pub mod demo;
#[doc(hidden)]
pub mod graph;
