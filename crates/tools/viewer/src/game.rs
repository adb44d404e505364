//! The whole game as a table: for every position, the hint and what each move would do.

use std::collections::BTreeMap;

use hanoi_any_position::{distance, next_move};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{IllegalMove, Move, Peg, Towers};
use indexmap::IndexSet;
use serde::Serialize;

use crate::run::{letter, spell};

const MIN_DISKS: u32 = 3;
/// What a player can try, from one peg to another.
const TRIES: [(Peg, Peg); 6] = [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    sizes: Vec<u32>,
    outcomes: IndexSet<TriedMove>,
    positions: BTreeMap<String, Choices>,
}

/// The fewest moves left, the hint, and all the tries; the last two as indexes of outcomes.
/// There are thousands, so they go without field names.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choices(u32, Option<usize>, [usize; 6]);

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TriedMove {
    /// The disk in hand, or 0 for none.
    disk: u32,
    from: char,
    to: char,
    /// Why the move is illegal, if it is.
    refusal: Option<String>,
}

impl Game {
    pub fn new(largest: u32) -> Game {
        let sizes: Vec<u32> = (MIN_DISKS..=largest).collect();
        let mut outcomes = IndexSet::new();
        let mut positions = BTreeMap::new();
        for position in sizes.iter().flat_map(|&disks| all_positions(disks)) {
            let towers = Towers::from_position(&position);
            let mut attempt = |(from, to)| outcomes.insert_full(outcome(&towers, from, to)).0;
            let tries = TRIES.map(&mut attempt);
            let hint = next_move(&position, C).map(|step| attempt((step.from, step.to)));
            let left = distance(&position, C).try_into().unwrap_or(u32::MAX);
            positions
                .insert(spell(position.iter().map(|peg| peg.index())), Choices(left, hint, tries));
        }
        Game { sizes, outcomes, positions }
    }
}

/// Counts in base 3, with a peg for each digit.
fn all_positions(disks: u32) -> impl Iterator<Item = Vec<Peg>> {
    (0..3usize.pow(disks)).map(move |number| {
        (0..disks).map(|place| Peg::ALL[number / 3usize.pow(place) % 3]).collect()
    })
}

fn outcome(towers: &Towers, from: Peg, to: Peg) -> TriedMove {
    let disk = towers.top(from).unwrap_or(0);
    let refusal = towers.clone().apply(Move { disk, from, to }).err().map(|rule| match rule {
        IllegalMove::EmptyPeg => format!("Peg {from} has no disk to take."),
        rule => format!("Disk {disk} cannot go to {to}: {rule}."),
    });
    TriedMove { disk, from: letter(from.index()), to: letter(to.index()), refusal }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;

    /// Searches outwards from the goal, by the table's own legal moves.
    #[test]
    fn every_hint_and_distance_agrees_with_breadth_first_search() {
        let game = Game::new(8);
        let outcomes = serde_json::to_value(&game.outcomes).unwrap();
        let after = |position: &str, index: usize| {
            let outcome = &outcomes[index];
            outcome["refusal"].is_null().then(|| {
                let place = position.len() - outcome["disk"].as_u64().unwrap() as usize;
                let mut next = position.to_string();
                next.replace_range(place..=place, outcome["to"].as_str().unwrap());
                next
            })
        };
        let mut queue: VecDeque<_> = (3..=8).map(|disks| ("C".repeat(disks), 0)).collect();
        let mut distances = HashMap::new();
        while let Some((position, distance)) = queue.pop_front() {
            if distances.contains_key(&position) {
                continue;
            }
            let tries = game.positions[&position].2;
            let neighbours = tries.iter().filter_map(|&index| after(&position, index));
            queue.extend(neighbours.map(|next| (next, distance + 1)));
            distances.insert(position, distance);
        }
        assert_eq!(distances.len(), 27 + 81 + 243 + 729 + 2187 + 6561);
        for (position, &Choices(left, hint, _)) in &game.positions {
            assert_eq!(left, distances[position]);
            let hinted = hint.map(|index| distances[&after(position, index).unwrap()]);
            assert_eq!(hinted, left.checked_sub(1), "{position}");
        }
    }
}
