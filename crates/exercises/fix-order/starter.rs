use kit::{Move, Peg};

/// Takes back the moves that took `disks` disks from `from` to `to`, the latest first.
pub fn undo(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    visit(Move { disk: disks, from: to, to: from });
    undo(disks - 1, from, spare, to, visit);
    undo(disks - 1, spare, to, from, visit);
}
