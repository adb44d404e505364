use crate::{Move, Peg};

/// Moves the disks of `tower`, largest first, from `from` to `to`, with two spare pegs.
pub fn solve(tower: &[u32], from: Peg, to: Peg, spares: [Peg; 2], visit: &mut impl FnMut(Move)) {
    if tower.is_empty() {
        return;
    }
    three_pegs(tower, from, to, spares[0], visit);
}

fn three_pegs(tower: &[u32], from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    let Some((&disk, smaller)) = tower.split_first() else { return };
    three_pegs(smaller, from, spare, to, visit);
    visit(Move { disk, from, to });
    three_pegs(smaller, spare, to, from, visit);
}
