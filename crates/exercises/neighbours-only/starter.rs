use kit::{Move, Peg};

/// Moves `disks` disks from one end of the row to the other. Every move is to or from B.
pub fn solve(disks: u32, from: Peg, to: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    let spare = from.third(to);
    solve(disks - 1, from, spare, visit);
    visit(Move { disk: disks, from, to });
    solve(disks - 1, spare, to, visit);
}
