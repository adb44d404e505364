//! Work that needs no other work's result can go to another thread.

use hanoi_core::{Move, Peg};

/// Every move, in order, with the two halves of the recursion made at the same time.
///
/// # Panics
/// If there are more moves than a vector can hold. Memory runs out well before that.
pub fn by_join(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
    let length = 2usize.checked_pow(disks).expect("too many moves for a vector") - 1;
    let mut moves = vec![Move { disk: 0, from, to }; length]; // Blanks, for `fill` to replace.
    fill(disks, from, to, spare, &mut moves);
    moves
}

/// A tower this small takes less time to move than to share between threads.
const SMALL_TOWER: u32 = 10;

/// Writes the moves of `disks` disks into `moves`, which has exactly enough room.
fn fill(disks: u32, from: Peg, to: Peg, spare: Peg, moves: &mut [Move]) {
    if disks == 0 {
        return;
    }
    let middle = moves.len() / 2;
    moves[middle] = Move { disk: disks, from, to };
    let (before, rest) = moves.split_at_mut(middle);
    let mut uncover = || fill(disks - 1, from, spare, to, before);
    let mut cover = || fill(disks - 1, spare, to, from, &mut rest[1..]);
    if disks <= SMALL_TOWER {
        uncover();
        cover();
    } else {
        rayon::join(uncover, cover);
    }
}

mod numbers;
mod replay;
pub use numbers::by_number;
pub use replay::replay;

#[doc(hidden)]
pub mod demo;
