use kit::{Move, Peg};

/// Takes the largest of `disks` disks from `from` to `to`, and leaves the others on `from`.
pub fn pull_out(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    todo!()
}
