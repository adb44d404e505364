use crate::{Move, Peg};

/// Moves the disks of `tower`, largest first, from `from` to `to`, with two spare pegs.
pub fn solve(tower: &[u32], from: Peg, to: Peg, spares: [Peg; 2], visit: &mut impl FnMut(Move)) {
    if tower.is_empty() {
        return;
    }
    let [park, spare] = spares;
    let (large, small) = tower.split_at(tower.len() - parked(tower.len()));
    solve(small, from, park, [to, spare], visit);
    three_pegs(large, from, to, spare, visit);
    solve(small, park, to, [from, spare], visit);
}

/// How many of the smallest disks wait on one spare peg, while the others use three pegs.
fn parked(disks: usize) -> usize {
    // For each height of tower, from 0 up: its fewest moves, and how many disks to park for that.
    let mut best: Vec<(u128, usize)> = vec![(0, 0)];
    for height in 1..=disks {
        let moves = |parked: usize| 2 * best[parked].0 + (1 << (height - parked)) - 1;
        best.extend((0..height).map(|parked| (moves(parked), parked)).min());
    }
    best[disks].1
}

fn three_pegs(tower: &[u32], from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    let Some((&disk, smaller)) = tower.split_first() else { return };
    three_pegs(smaller, from, spare, to, visit);
    visit(Move { disk, from, to });
    three_pegs(smaller, spare, to, from, visit);
}
