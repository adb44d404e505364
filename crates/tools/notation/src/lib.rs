//! Reads a list of moves as programs really print it.
//!
//! Internal to the `hanoi` program: anything here may change in any release.
//!
//! A program prints one template over and over. We find it in five stages, which run one way:
//!
//! 1. `learn::records` splits the start of the text into records: lines, or a repeating period.
//! 2. `learn::shapes` groups the records by shape.
//! 3. `learn::rules` chooses the columns that hold the pegs, by an ordered list of rules.
//! 4. `scan` reads the whole text with that `wording`, just as it does with a [`Pattern`].
//! 5. `skip` decides what may be skipped.
//!
//! Nothing here knows the rules of the puzzle: a reading is never chosen for being legal.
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
mod list;
mod numbering;
mod options;
mod pattern;
mod pegs;
mod reading;
mod scan;
mod second;
mod skip;
mod stacks;
mod style;
mod text;
mod token;
mod towers;
mod unreadable;
mod wording;

pub use error::Error;
pub use list::MoveList;
pub use options::Options;
pub use pattern::Pattern;
pub use reading::Reading;
pub use text::tidy;
