//! Remember each answer, and never work it out twice.

#![allow(clippy::only_used_in_recursion, reason = "`count` makes the same calls as `solve`")]

use std::collections::HashMap;

use hanoi_core::Peg;

/// The number of moves that take `disks` disks from `from` to `to`.
pub fn count(disks: u32, from: Peg, to: Peg, spare: Peg) -> u64 {
    if disks == 0 {
        return 0;
    }
    count(disks - 1, from, spare, to) + 1 + count(disks - 1, spare, to, from)
}

/// The answers so far: for each `(disks, from, to)`, its number of moves.
pub type Memo = HashMap<(u32, Peg, Peg), u64>;

/// The number of moves, for up to 64 disks. Start with an empty `memo`.
pub fn count_memo(disks: u32, from: Peg, to: Peg, spare: Peg, memo: &mut Memo) -> u64 {
    if let Some(&known) = memo.get(&(disks, from, to)) {
        return known; // Look it up,
    }
    let moves = if disks == 0 {
        0
    } else {
        let before = count_memo(disks - 1, from, spare, to, memo);
        let after = count_memo(disks - 1, spare, to, from, memo);
        before + 1 + after // or work it out,
    };
    memo.insert((disks, from, to), moves); // and write it down.
    moves
}

mod fibonacci;
pub use fibonacci::{fibonacci, fibonacci_memo};

#[doc(hidden)]
pub mod demo;
