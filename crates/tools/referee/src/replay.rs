//! The one replay by the rules: any number of pegs, any allowed routes, and any goal.

use hanoi_core::IllegalMove::{self, EmptyPeg, NotOnTop, OntoSmaller, SamePeg};

use crate::{Board, Step, Verdict};

/// A move between any two pegs of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// Without a number, the move takes whichever disk is on top.
    pub disk: Option<u32>,
    pub from: usize,
    pub to: usize,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// It breaks a rule that every puzzle has.
    Rule(IllegalMove),
    /// This puzzle does not allow its route.
    Route,
}

/// The first move that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// Its place in the list, from 1.
    pub number: u64,
    pub hop: Hop,
    pub offence: Offence,
}

/// Takes moves one at a time, in memory that does not depend on how many there are.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The disks after the last move, or just before the first illegal one.
    pub board: Board,
    /// How many moves it was given, including any after an illegal one.
    pub moves: u64,
    pub breach: Option<Breach>,
    allowed: Vec<(usize, usize)>,
}

impl Replay {
    /// `allowed` has the two pegs of each route that a move may take. If it is empty, all may be.
    pub fn new(board: Board, allowed: Vec<(usize, usize)>) -> Replay {
        Replay { board, moves: 0, breach: None, allowed }
    }

    /// Makes a move and returns its disk, unless this move or an earlier one is illegal.
    #[inline]
    pub fn play(&mut self, hop: Hop) -> Option<u32> {
        self.moves += 1;
        if self.breach.is_some() {
            return None;
        }
        let made = self.apply(hop);
        made.map_err(|offence| self.breach = Some(Breach { number: self.moves, hop, offence })).ok()
    }

    #[inline]
    fn apply(&mut self, Hop { disk, from, to }: Hop) -> Result<u32, Offence> {
        let (leaves, reaches) = match self.board.0.get_disjoint_mut([from, to]) {
            Ok([leaves, reaches]) => (leaves, reaches),
            Err(_) if from == to => return Err(Offence::Rule(SamePeg)),
            Err(_) => return Err(Offence::Route),
        };
        if !self.allowed.is_empty() && !self.allowed.contains(&(from, to)) {
            return Err(Offence::Route);
        }
        let rule = match (leaves.last(), reaches.last()) {
            (None, _) => EmptyPeg,
            (Some(&top), _) if disk.is_some_and(|disk| disk != top) => NotOnTop { top },
            (Some(&disk), Some(&top)) if top < disk => OntoSmaller { top },
            (Some(&disk), _) => {
                leaves.pop();
                reaches.push(disk);
                return Ok(disk);
            }
        };
        Err(Offence::Rule(rule))
    }

    /// The verdict on the moves so far, for a `goal` that is `shortest` moves from the start.
    pub fn verdict(&self, goal: &Board, shortest: u64) -> Verdict {
        match self.breach {
            Some(_) => Verdict::Illegal,
            None if self.board != *goal => Verdict::Unfinished,
            None if self.moves > shortest => Verdict::Solved,
            None => Verdict::Optimal,
        }
    }
}

impl Offence {
    /// What `hop` would do wrong on `board`, as in "puts disk 2 on disk 1".
    pub fn describe(self, hop: Hop, board: &Board, names: &[&str]) -> String {
        let disk = hop.disk.or(board.0[hop.from].last().copied()).unwrap_or(0);
        let (from, to) = (names[hop.from], names[hop.to]);
        match self {
            Offence::Route => format!("goes from {from} to {to}, which this puzzle forbids"),
            Offence::Rule(SamePeg) => format!("goes from {from} to {from}, the same peg"),
            Offence::Rule(EmptyPeg) => format!("takes a disk from {from}, which is empty"),
            Offence::Rule(NotOnTop { top }) => {
                format!("names disk {disk}, but the top disk of {from} is disk {top}")
            }
            Offence::Rule(OntoSmaller { top }) => format!("puts disk {disk} on disk {top}"),
        }
    }
}

impl From<Step> for Hop {
    #[inline]
    fn from(Step { disk, from, to, .. }: Step) -> Hop {
        Hop { disk, from: from.index(), to: to.index() }
    }
}
