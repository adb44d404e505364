use kit::{Move, Peg};

/// The only peg that a disk on `peg` may move to.
fn next(peg: Peg) -> Peg {
    Peg::ALL[(peg.index() + 1) % 3]
}

/// Moves `disks` disks from `from` to the next peg.
pub fn one_on(disks: u32, from: Peg, visit: &mut impl FnMut(Move)) {
    todo!()
}

/// Moves `disks` disks from `from` to the peg after the next.
pub fn two_on(disks: u32, from: Peg, visit: &mut impl FnMut(Move)) {
    todo!()
}
