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
    (0..disks).min_by_key(|&parked| cost(disks, parked)).unwrap_or(0)
}

fn cost(disks: usize, parked: usize) -> u128 {
    let fewest = (0..parked).map(|fewer| cost(parked, fewer)).min().unwrap_or(0);
    2 * fewest + (1 << (disks - parked)) - 1
}

fn three_pegs(tower: &[u32], from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    let Some((&disk, smaller)) = tower.split_first() else { return };
    three_pegs(smaller, from, spare, to, visit);
    visit(Move { disk, from, to });
    three_pegs(smaller, spare, to, from, visit);
}
