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
    /// The size of the run to report if a program is right, in place of the largest.
    pub example: Option<u32>,
}

impl Default for Task {
    fn default() -> Task {
        Task {
            options: Options::default(),
            needs_optimal: false,
            caps: Caps::DEFAULT,
            example: None,
        }
    }
}

impl Task {
    pub(crate) fn is_met_by(&self, checked: &Checked) -> bool {
        match checked.judgement.verdict {
            Verdict::Solved => !self.needs_optimal,
            verdict => verdict == Verdict::Optimal,
        }
    }
}
