use std::iter;

use kit::{Move, Peg};

/// The moves that take `disks` disks from `from` to `to`, starting with the last.
pub fn backwards(disks: u32, from: Peg, to: Peg, spare: Peg) -> Box<dyn Iterator<Item = Move>> {
    if disks == 0 {
        return Box::new(iter::empty());
    }
    // Each closure runs only when the iterator gets that far.
    let cover = iter::once_with(move || backwards(disks - 1, spare, to, from)).flatten();
    let uncover = iter::once_with(move || backwards(disks - 1, from, spare, to)).flatten();
    Box::new(cover.chain(iter::once(Move { disk: disks, from, to })).chain(uncover))
}
