//! The smallest disk goes round on odd moves, and even moves are forced.

use hanoi_core::{Move, Peg, Towers};

/// Moves `disks` disks from `from` to `to`, handing each move to `visit` in order.
///
/// # Panics
/// Past 63 disks, where a `u64` cannot hold the end of the loop.
pub fn solve(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    assert!(disks < 64, "this loop counts the moves of 63 disks at most");
    let mut towers = Towers::new(disks, from);
    // The pegs in the order that disk 1 visits them, starting from where it is.
    let mut circle = if disks % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
    for number in 1..2u64.pow(disks) {
        let [here, next, last] = circle;
        if number % 2 == 1 {
            move_between(here, next, &mut towers, visit); // Disk 1 goes one peg on.
            circle = [next, last, here];
        } else {
            move_between(next, last, &mut towers, visit); // Disk 1 stays on `here`.
        }
    }
}

/// Makes the move between two pegs in whichever direction the rules allow.
fn move_between(one: Peg, other: Peg, towers: &mut Towers, visit: &mut impl FnMut(Move)) {
    for (from, to) in [(one, other), (other, one)] {
        let Some(disk) = towers.top(from) else { continue };
        let step = Move { disk, from, to };
        if towers.apply(step).is_ok() {
            visit(step);
            return;
        }
    }
}

mod pairs;
pub use pairs::solve_by_pairs;

#[doc(hidden)]
pub mod demo;
