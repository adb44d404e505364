//! One more disk doubles the moves and adds one.

use num_bigint::BigUint;

/// The number of moves for `disks` disks, calculated from the number for one disk fewer.
///
/// Each disk takes a stack frame, so a very tall tower needs [`by_formula`].
pub fn by_recurrence(disks: u32) -> BigUint {
    if disks == 0 {
        return BigUint::ZERO;
    }
    2u32 * by_recurrence(disks - 1) + 1u32
}

/// The same number in one step: 2^disks − 1.
pub fn by_formula(disks: u32) -> BigUint {
    BigUint::from(2u32).pow(disks) - 1u32
}

#[doc(hidden)]
pub mod demo;
