//! Reads a list of moves as programs really print it.
//!
//! Internal to the `hanoi` program: anything here may change in any release.
//!
//! A program prints one template over and over. So we `learn` its `wording` from the start of the
//! text, by what varies and what does not, and then `scan` all the text for it. Nothing here knows
//! the rules: a reading is never chosen for being legal.
//!
//! ```
//! use hanoi_notation::{Options, check};
//!
//! let text = "How many? 2\nleft => middle\nleft => right\nmiddle => right\n";
//! let mut lines = Vec::new();
//! let checked = check(text.as_bytes(), &Options::default(), |step| lines.extend(step.line))?;
//!
//! assert!(checked.judgement.verdict.is_solved());
//! assert_eq!(checked.reading.pegs(), ["left", "middle", "right"]);
//! assert_eq!(lines, [2, 3, 4]);
//! # Ok::<(), hanoi_notation::Error>(())
//! ```

mod cues;
mod decode;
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

use std::io::Read;

use hanoi_core::Towers;
use hanoi_referee::{Judgement, Step, judge};

pub use decode::decode;
pub use error::Error;
pub use list::MoveList;
use numbering::Numbering;
pub use pattern::Pattern;
pub use reading::Reading;
pub use text::{printable, tidy};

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

/// How a list was read, and what the referee made of it.
#[derive(Clone, Debug)]
pub struct Checked {
    pub reading: Reading,
    pub judgement: Judgement,
}

impl Checked {
    /// The judgement and then the reading, in paragraphs that are not wrapped.
    pub fn explain(&self) -> String {
        let verdict = self.judgement.explain(self.reading.pegs());
        format!("{verdict}\n\n{}", self.reading.describe(&self.judgement))
    }
}

/// Reads and judges a list of any length, handing each move to `visit` on the way.
///
/// # Errors
/// If the input cannot be read, holds no moves, or is ambiguous.
pub fn check(
    input: impl Read,
    options: &Options,
    visit: impl FnMut(&Step),
) -> Result<Checked, Error> {
    judge_list(MoveList::open(input, options, None)?, visit)
}

/// Like [`check`], for a list too short to show its wording: that comes from `longer`, the reading
/// of another run of the same program.
pub fn check_like(input: &[u8], options: &Options, longer: &Reading) -> Result<Checked, Error> {
    judge_list(MoveList::open(input, options, Some(longer))?, |_| {})
}

fn judge_list(mut list: MoveList<impl Read>, visit: impl FnMut(&Step)) -> Result<Checked, Error> {
    let puzzle = list.puzzle().clone();
    let mut judgement = judge(&puzzle, list.by_ref().inspect(visit));
    if list.reading().numbering == Numbering::FromZero {
        judgement.note_disk_zero();
    }
    Ok(Checked { reading: list.finish()?, judgement })
}
