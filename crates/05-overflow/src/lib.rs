//! The count gets too large for every fixed-size integer. Choose what happens then.

use num_bigint::BigUint;

/// The number of moves for `disks` disks, or `None` if a `u128` cannot hold it.
pub fn count_u128(disks: u32) -> Option<u128> {
    let mut moves: u128 = 0;
    for _ in 0..disks {
        moves = moves.checked_mul(2)?.checked_add(1)?;
    }
    Some(moves)
}

/// The number of moves for `disks` disks, or `None` if a `u64` cannot hold it.
pub const fn count_u64(disks: u32) -> Option<u64> {
    match disks {
        0 => Some(0),
        1..=64 => Some(u64::MAX >> (64 - disks)), // Keep `disks` of the 64 ones.
        _ => None,
    }
}

/// Counted while compiling. With 65 here, the program would not build.
pub const LEGEND_MOVES: u64 = count_u64(64).expect("the count must fit in a u64");

/// The number of moves for any number of disks.
pub fn count_big(disks: u32) -> BigUint {
    (BigUint::from(1u32) << disks) - 1u32
}

#[doc(hidden)]
pub mod demo;
