//! Reads a list of moves as programs really print it.
//!
//! Internal to the `hanoi` program: anything here may change in any release.
//!
//! A program prints one template over and over. We find it in five stages, which run one way:
//!
//! 1. `learn::window` splits the start of the text into tokens.
//! 2. `learn::groups` finds the places where two names stand in the same way, again and again.
//!    `learn::rows` lines each group up as a `table`.
//! 3. `learn::rules` chooses the group that holds the moves, by an ordered list of rules.
//! 4. `scan` reads the whole text with that `wording`, just as it does with a [`Pattern`].
//! 5. `skip` decides what may be skipped.
//!
//! `style` drives stages 1 to 3, and `list` the rest. `second` runs them again on the skipped text.
//! A list that gives only the towers has a small reader of its own, `towers`.
//!
//! | If a report shows | look in |
//! |---|---|
//! | a word that is not understood | `cues::words`, or `pegs` for a peg's name |
//! | the wrong pegs, or the wrong disk | `learn::rules`, `learn::disks` |
//! | a harmless line that "might be a move" | `skip::mentions` if it names no pegs, else `skip::title` |
//!
//! A reading is never chosen for being legal. When a new list is not read, a refusal with a pattern to
//! try is good enough: add a rule only for a way of printing that many programs have.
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
