//! What the user asks of a list or a program.

use hanoi_notation::Options;
use hanoi_referee::Verdict;
use hanoi_runner::Caps;

use crate::list::Checked;

#[derive(Clone, Debug)]
pub struct Task {
    pub options: Options,
    /// Whether a solution with moves to spare fails.
    pub needs_optimal: bool,
    /// For each run of a program.
    pub caps: Caps,
}

impl Task {
    pub(crate) fn is_met_by(&self, checked: &Checked) -> bool {
        match checked.judgement.verdict {
            Verdict::Solved => !self.needs_optimal,
            verdict => verdict == Verdict::Optimal,
        }
    }
}
