//! Replays a list of moves by the rules, judges it, and names the likely bug.
//!
//! [`Replay`] plays any puzzle. [`judge`] uses it on three pegs, where it can say much more.
//!
//! Internal to the `hanoi` program: anything here may change in any release. Students edit the
//! lessons, so this crate depends on none of them.
//!
//! ```
//! use hanoi_core::{Move, Peg::*};
//! use hanoi_referee::{Puzzle, Step, Verdict, judge};
//!
//! let puzzle = Puzzle::Tower { disks: Some(2), from: Some(A), to: Some(C) };
//! let moves = [(1, A, C), (2, A, C), (1, B, C)].map(|(disk, from, to)| Move { disk, from, to });
//! let judgement = judge(&puzzle, moves.map(Step::from));
//!
//! assert_eq!(judgement.verdict, Verdict::Illegal);
//! let explanation = judgement.explain(["A", "B", "C"]);
//! assert!(explanation.starts_with("Move 2 puts disk 2 on disk 1."));
//! assert!(explanation.contains("the first recursive call"));
//! ```

mod board;
mod cause;
mod explain;
mod judge;
mod replay;
mod shortest;
mod variants;

use hanoi_core::{IllegalMove, Move, Peg, Towers};

pub use board::{Board, picture};
pub use cause::{Bug, Cause};
pub use judge::judge;
pub use replay::{Breach, Hop, Offence, Replay};

/// What a list is meant to solve.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// Move a whole tower.
    Tower {
        /// Without it, as many disks as the list moves or names.
        disks: Option<u32>,
        /// Without it, the peg that move 1 leaves.
        from: Option<Peg>,
        /// Without it, either of the other pegs.
        to: Option<Peg>,
    },
    /// Gather the disks on `to`, or without it on any one peg.
    Position { start: Towers, to: Option<Peg> },
}

/// A move as a list states it, which may be against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Without a number, the move takes whichever disk is on top.
    pub disk: Option<u32>,
    pub from: Peg,
    pub to: Peg,
    /// Its line, from 1, if it was read from text.
    pub line: Option<u64>,
}

impl Step {
    /// The move that this makes on `towers`. An empty peg offers "disk 0", which the rules refuse.
    #[inline]
    pub fn on(self, towers: &Towers) -> Move {
        let disk = self.disk.or_else(|| towers.top(self.from)).unwrap_or(0);
        Move { disk, from: self.from, to: self.to }
    }
}

impl From<Move> for Step {
    fn from(Move { disk, from, to }: Move) -> Step {
        Step { disk: Some(disk), from, to, line: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Solved in the fewest moves.
    Optimal,
    /// Solved, with moves to spare.
    Solved,
    /// Legal, but the disks do not end as a tower on a new peg.
    Unfinished,
    /// Legal, but the tower ends on the peg that should have been the spare.
    WrongPeg,
    /// A move breaks a rule.
    Illegal,
}

impl Verdict {
    /// The verdict as the JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::WrongPeg => "wrong-peg",
            Verdict::Illegal => "illegal",
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Verdict::Optimal | Verdict::Solved)
    }
}

/// All that a replay found. [`Judgement::explain`] puts it into words.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The length of the whole list, including any moves after an illegal one.
    pub moves: u64,
    /// The towers before move 1.
    pub start: Towers,
    /// The towers after the last move, or just before the first illegal one.
    pub end: Towers,
    /// The peg that the puzzle asked for, if it did.
    pub goal: Option<Peg>,
    pub first_error: Option<Foul>,
    /// The first legal move that is not on the shortest path.
    pub detour: Option<Detour>,
    /// Each known bug that makes exactly these moves. A solved list has none.
    pub causes: Vec<Cause>,
}

impl Judgement {
    pub fn disks(&self) -> u32 {
        self.start.disks()
    }

    /// Takes into account that the list called its smallest disk 0, which its steps do not show.
    pub fn note_disk_zero(&mut self) {
        for cause in self.causes.iter_mut().filter(|cause| cause.kind == Bug::CalledTooLarge) {
            *cause = cause::moves_disk_zero();
        }
    }
}

/// A move that breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    /// Its place in the list, from 1.
    pub number: u64,
    pub step: Step,
    pub rule: IllegalMove,
}

/// A move that leaves the shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// Its place in the list, from 1.
    pub number: u64,
    pub step: Step,
    /// Where that path leads.
    pub goal: Peg,
    /// The move that it makes instead; `None` if the puzzle was already solved.
    pub shortest: Option<Move>,
}
