use kit::{Move, Peg};

/// Moves `disks` disks from `from` to `to`, working out the spare peg for itself.
pub fn solve(disks: u32, from: Peg, to: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, to, visit);
    visit(Move { disk: disks, from, to });
    solve(disks - 1, from.third(to), to, visit);
}
