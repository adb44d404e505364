//! Counts the moves of disk 1 in parallel, with no vector.

use hanoi_bitwise::nth_move;
use hanoi_core::Peg::{A, B, C};
use rayon::prelude::*;

fn main() {
    let numbers = (1..2u64.pow(10)).into_par_iter();
    let count = numbers.filter(|&number| nth_move(10, A, C, B, number).disk == 1).count();
    println!("{count}");
}
