//! A parallel iterator over the moves' numbers.

use hanoi_bitwise::nth_move;
use hanoi_core::{Move, Peg};
use rayon::prelude::*;

/// Every move, in order, each calculated from its number by whichever thread is free.
///
/// # Panics
/// If there are more moves than a vector can hold. Memory runs out well before that.
pub fn by_number(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
    let end = 2u64.checked_pow(disks).expect("too many moves for a vector");
    (1..end).into_par_iter().map(|number| nth_move(disks, from, to, spare, number)).collect()
}
