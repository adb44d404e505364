use kit::{Move, Peg};

/// Ends with all the disks on `to`. The largest starts on `from`, and the others on `spare`.
pub fn finish(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    todo!()
}

/// A helper: moves a whole tower of `disks` disks from `from` to `to`.
fn tower(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    todo!()
}
