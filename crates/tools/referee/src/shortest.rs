//! Follows a list along the one shortest path to a peg, until it leaves.

use hanoi_core::{Move, Peg, Towers};

use crate::{Detour, Step};

pub struct ShortestPath {
    goal: Peg,
    /// Moves to come, the next one last. After each, the tower of all smaller disks follows it.
    pending: Vec<Move>,
    pub detour: Option<Detour>,
}

impl ShortestPath {
    pub fn new(start: &Towers, goal: Peg) -> ShortestPath {
        let mut path = ShortestPath { goal, pending: Vec::new(), detour: None };
        let mut to = goal;
        for (disk, from) in (1..=start.disks()).rev().zip(start.position()) {
            if from != to {
                path.pending.push(Move { disk, from, to });
                to = from.third(to);
            }
        }
        path
    }

    /// Takes note of a legal move.
    #[inline]
    pub fn follow(&mut self, number: u64, step: Step) {
        if self.detour.is_none() {
            let shortest = self.next_move();
            if shortest.is_none_or(|next| (next.from, next.to) != (step.from, step.to)) {
                self.detour = Some(Detour { number, step, goal: self.goal, shortest });
            }
        }
    }

    /// Each move is pushed once and popped once, so the cost does not grow with the tower.
    #[inline]
    fn next_move(&mut self) -> Option<Move> {
        let next = self.pending.pop()?;
        let from = next.from.third(next.to);
        let mut to = next.to;
        for disk in (1..next.disk).rev() {
            self.pending.push(Move { disk, from, to });
            to = from.third(to);
        }
        Some(next)
    }
}
