use kit::{Move, Peg};

/// Moves the disks of `tower`, which are listed largest first, from `from` to `to`.
pub fn solve(tower: &[u32], from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    limited(tower, from, to, spare, 0, visit);
}

fn limited(
    tower: &[u32],
    from: Peg,
    to: Peg,
    spare: Peg,
    depth: u32,
    visit: &mut impl FnMut(Move),
) {
    if tower.is_empty() || depth == 5 {
        return;
    }
    limited(&tower[0..], from, spare, to, depth + 1, visit);
    visit(Move { disk: tower[0], from, to });
    limited(&tower[0..], spare, to, from, depth + 1, visit);
}
