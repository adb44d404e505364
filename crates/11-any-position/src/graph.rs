//! The graph of positions.

use hanoi_core::{Move, Peg, Towers};

/// A position in writing, such as `ABB`.
pub fn name(position: &[Peg]) -> String {
    position.iter().map(Peg::to_string).collect()
}

/// Every position of `disks` disks, in alphabetical order.
pub fn positions(disks: u32) -> Vec<Vec<Peg>> {
    if disks == 0 {
        return vec![Vec::new()];
    }
    let with_one_more = |larger: Vec<Peg>| Peg::ALL.map(|peg| [&larger[..], &[peg]].concat());
    positions(disks - 1).into_iter().flat_map(with_one_more).collect()
}

/// The positions that are one legal move from `position`.
pub fn neighbours(position: &[Peg]) -> Vec<Vec<Peg>> {
    let mut found = Vec::new();
    for from in Peg::ALL {
        for to in Peg::ALL {
            let mut towers = Towers::from_position(position);
            if towers.top(from).is_some_and(|disk| towers.apply(Move { disk, from, to }).is_ok()) {
                found.push(towers.position());
            }
        }
    }
    found
}
