//! From any position to any other, where the largest disk may have to move twice.

use hanoi_core::{Move, Peg};
use hanoi_recursive::solve;
use num_bigint::BigUint;

use crate::{distance, gather};

/// Goes from `start` to `end` in the fewest moves, handing each move to `visit`.
///
/// # Panics
/// If the two positions have different numbers of disks.
pub fn between(start: &[Peg], end: &[Peg], visit: &mut impl FnMut(Move)) {
    assert_eq!(start.len(), end.len(), "both positions need the same disks");
    let Some(largest) = start.iter().zip(end).position(|(a, b)| a != b) else { return };
    let disk = (start.len() - largest) as u32;
    let (from, to) = (start[largest], end[largest]);
    let spare = from.third(to);
    let (start, end) = (&start[largest + 1..], &end[largest + 1..]); // The smaller disks.

    let tower = (BigUint::from(1u32) << (disk - 1)) - 1u32;
    let once = distance(start, spare) + 1u32 + distance(end, spare);
    let twice = distance(start, to) + 1u32 + tower + 1u32 + distance(end, from);
    if once <= twice {
        gather(start, spare, visit);
        visit(Move { disk, from, to });
        scatter(spare, end, visit);
    } else {
        gather(start, to, visit);
        visit(Move { disk, from, to: spare });
        solve(disk - 1, to, from, spare, visit);
        visit(Move { disk, from: spare, to });
        scatter(from, end, visit);
    }
}

/// Spreads a tower on `from` out into `position`. This is [`gather`], run backwards.
fn scatter(from: Peg, position: &[Peg], visit: &mut impl FnMut(Move)) {
    let Some((&to, smaller)) = position.split_first() else { return };
    if from == to {
        scatter(from, smaller, visit);
    } else {
        let disk = position.len() as u32;
        let spare = from.third(to);
        solve(disk - 1, from, spare, to, visit);
        visit(Move { disk, from, to });
        scatter(spare, smaller, visit);
    }
}
