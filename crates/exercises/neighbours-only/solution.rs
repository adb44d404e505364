use kit::{Move, Peg};

/// Moves `disks` disks from one end of the row to the other. Every move is to or from B.
pub fn solve(disks: u32, from: Peg, to: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, to, visit);
    visit(Move { disk: disks, from, to: Peg::B });
    solve(disks - 1, to, from, visit);
    visit(Move { disk: disks, from: Peg::B, to });
    solve(disks - 1, from, to, visit);
}
