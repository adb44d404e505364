//! Reads a list of moves as programs really print it.
//!
//! Internal to the `hanoi` program: anything here may change in any release.
//!
//! A program prints one template over and over. So we `learn` its `wording` from the start of the
//! text, by what varies and what does not, and then `scan` all the text for it. Nothing here knows
//! the rules: a reading is never chosen for being legal.
//!
//! ```
//! use hanoi_notation::{MoveList, Options};
//!
//! let text = "How many? 2\nleft => middle\nleft => right\nmiddle => right\n";
//! let mut list = MoveList::open(text.as_bytes(), &Options::default(), None)?;
//! let lines: Vec<u64> = list.by_ref().filter_map(|step| step.line).collect();
//!
//! assert_eq!(list.finish()?.pegs(), ["left", "middle", "right"]);
//! assert_eq!(lines, [2, 3, 4]);
//! # Ok::<(), hanoi_notation::Error>(())
//! ```

mod cues;
mod error;
mod learn;
mod leftovers;
mod list;
mod lookalike;
mod numbering;
mod pattern;
mod pegs;
mod reading;
mod scan;
mod text;
mod token;
mod wording;

use hanoi_core::Towers;

pub use error::Error;
pub use list::MoveList;
pub use pattern::Pattern;
pub use reading::Reading;
pub use text::tidy;

/// What the user knows about a list. The rest is inferred.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub disks: Option<u32>,
    /// The start peg, as the list names it.
    pub from: Option<String>,
    /// The goal, as the list names it.
    pub to: Option<String>,
    /// The position before move 1, if that is not a whole tower.
    pub start: Option<Towers>,
    pub pattern: Option<Pattern>,
}
