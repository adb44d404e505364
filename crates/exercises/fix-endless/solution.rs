use kit::{Move, Peg};

/// Moves the disks of `tower`, which are listed largest first, from `from` to `to`.
pub fn solve(tower: &[u32], from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    if tower.is_empty() {
        return;
    }
    solve(&tower[1..], from, spare, to, visit);
    visit(Move { disk: tower[0], from, to });
    solve(&tower[1..], spare, to, from, visit);
}
