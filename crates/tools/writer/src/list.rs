//! Which moves to write.

use std::ops::RangeInclusive;

use hanoi_any_position::distance;
use hanoi_bitwise::position_after;
use hanoi_core::Peg;
use num_bigint::BigUint;

/// A solution, or a run of moves from one.
#[derive(Clone, Debug)]
pub struct List {
    pub(crate) puzzle: Puzzle,
    /// The number of the first move.
    pub(crate) first: BigUint,
    moves: BigUint,
}

#[derive(Clone, Debug)]
pub(crate) enum Puzzle {
    ThreePegs { start: Vec<Peg>, goal: Peg },
    ManyPegs { disks: u32, from: char, to: char, spares: Vec<char> },
}

impl List {
    /// The shortest way from the position `start` to a tower on `goal`.
    pub fn three_pegs(start: Vec<Peg>, goal: Peg) -> List {
        let moves = distance(&start, goal);
        List { puzzle: Puzzle::ThreePegs { start, goal }, first: 1u32.into(), moves }
    }

    /// The Frame–Stewart solution on `pegs` pegs, of which `from` and `to` must be two.
    pub fn many_pegs(disks: u32, pegs: u32, from: char, to: char) -> List {
        let spares = ('A'..='Z').take(pegs as usize).filter(|&peg| peg != from && peg != to);
        let puzzle = Puzzle::ManyPegs { disks, from, to, spares: spares.collect() };
        List { puzzle, first: 1u32.into(), moves: hanoi_four_pegs::count(disks, pegs) }
    }

    /// How many moves there are.
    pub fn moves(&self) -> &BigUint {
        &self.moves
    }

    /// The moves in `range`, counting from 1. `None` unless they all exist, on three pegs.
    pub fn part(&self, range: &RangeInclusive<BigUint>) -> Option<List> {
        let Puzzle::ThreePegs { start, goal } = &self.puzzle else { return None };
        let (first, last) = (range.start(), range.end());
        if *first == BigUint::ZERO || first > last || *last > self.moves {
            return None;
        }
        // The rest of a shortest way is the shortest way from where it has got to.
        let skipped = first - 1u32;
        let puzzle = Puzzle::ThreePegs { start: skip(start, *goal, &skipped), goal: *goal };
        Some(List { puzzle, first: &self.first + &skipped, moves: last - skipped })
    }
}

/// The position after the first `moves` moves from `start`, without making them.
fn skip(start: &[Peg], goal: Peg, moves: &BigUint) -> Vec<Peg> {
    // A distance has a bit set for each key move, so the highest bit that changes belongs to the
    // latest key move. No larger disk has moved, and the smaller ones are on their way after it.
    let before = distance(start, goal);
    let after = &before - moves;
    let disk = (&before ^ &after).bits() as u32;
    let key_moves = hanoi_any_position::key_moves(start, goal);
    let Some(key) = key_moves.iter().find(|key| key.disk == disk) else { return start.to_vec() };

    let tower = (BigUint::from(1u32) << (disk - 1)) - 1u32;
    let made = &tower - (after & &tower);
    let smaller = position_after(disk - 1, key.from.third(key.to), key.to, key.from, &made);
    [&start[..start.len() - disk as usize], &[key.to], &smaller].concat()
}
