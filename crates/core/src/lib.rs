//! The vocabulary of the Tower of Hanoi: [`Peg`], [`Move`], and the [`Towers`] that keep the rules.
//!
//! ```
//! use hanoi_core::{Move, Peg, Towers};
//!
//! let mut towers = Towers::new(2, Peg::A);
//! assert!(towers.apply(Move { disk: 1, from: Peg::A, to: Peg::B }).is_ok());
//! assert!(towers.apply(Move { disk: 2, from: Peg::A, to: Peg::B }).is_err());
//! assert_eq!(towers.to_string(), "[2] [1] []");
//! ```

mod towers;

use std::fmt;

pub use towers::{IllegalMove, Towers};

/// The tallest tower that the tools take, for work that does not go through every move.
pub const MAX_DISKS: u32 = 100_000;

/// One of the three pegs. By custom a tower starts on A and ends on C, and B is the spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    A,
    B,
    C,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// This peg's place in [`Peg::ALL`]: 0, 1 or 2.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither this one nor `other`.
    ///
    /// # Panics
    /// If the two are the same peg, which leaves two to choose from.
    pub fn third(self, other: Peg) -> Peg {
        assert_ne!(self, other, "two different pegs are needed to name the third");
        Peg::ALL[3 - self.index() - other.index()]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C"][self.index()])
    }
}

/// One disk going from one peg to another. Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: u32,
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `pad` lets a caller ask for a column, as in `{:<30}`.
        f.pad(&format!("Move disk {} from {} to {}", self.disk, self.from, self.to))
    }
}
