//! What one run of a program printed, and a way to read it.

use std::rc::Rc;

use hanoi_notation::{Error, MoveList, Options, Reading};
use hanoi_runner::{Ending, Run};

use crate::list::{Checked, judge_list};

#[derive(Debug)]
pub struct Output {
    pub run: Rc<Run>,
    pub options: Options,
    /// The reading of another run, for one that is too short to show its own wording.
    pub like: Option<Reading>,
}

/// An output, and the judgement of its moves.
pub struct JudgedRun {
    pub output: Output,
    pub checked: Checked,
}

impl Output {
    pub fn moves(&self) -> Result<MoveList<&[u8]>, Error> {
        let mut text = &self.run.stdout[..];
        if !matches!(self.run.ending, Ending::Exited(_)) {
            // It may have been stopped in the middle of a move.
            text = &text[..text.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)];
        }
        MoveList::open(text, &self.options, self.like.as_ref())
    }

    pub fn judge(self) -> Result<JudgedRun, Error> {
        let checked = judge_list(self.moves()?, |_| {})?;
        Ok(JudgedRun { output: self, checked })
    }
}

impl JudgedRun {
    pub fn moves(&self) -> u64 {
        self.checked.judgement.moves
    }
}
