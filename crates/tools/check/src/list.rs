//! Hands the reader's moves to the referee.

use std::io::Read;

use hanoi_notation::{Error, MoveList, Options, Reading};
use hanoi_referee::{Judgement, Step, judge};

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
pub fn check_list(
    input: impl Read,
    options: &Options,
    visit: impl FnMut(&Step),
) -> Result<Checked, Error> {
    judge_list(MoveList::open(input, options, None)?, visit)
}

pub fn judge_list(
    mut list: MoveList<impl Read>,
    visit: impl FnMut(&Step),
) -> Result<Checked, Error> {
    let puzzle = list.puzzle().clone();
    let mut judgement = judge(&puzzle, list.by_ref().inspect(visit));
    if list.reading().counts_from_zero() {
        judgement.note_disk_zero();
    }
    let reading = list.finish()?;
    if reading.is_in_doubt() {
        judgement.causes.clear();
    }
    Ok(Checked { reading, judgement })
}
