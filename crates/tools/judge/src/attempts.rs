//! Runs an answer's cases, so that each has the whole of every cap.
//!
//! For speed the cases share one process, in which each is timed by itself. If it ends early, the
//! next case starts a new one.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use hanoi_caps::{Cap, Caps, Ending};

use crate::exercise::Case;
use crate::program::{Job, Mode};
use crate::transcript::{Attempt, Stop};

/// Earlier cases that print less than this part of the cap are not worth a second run.
const TRIFLE: u64 = 20;

/// The attempts of the latest run that have not been looked at.
#[derive(Default)]
pub struct Attempts(VecDeque<Attempt>);

impl Attempts {
    /// The attempt at the first of `cases`, which are those that are still to be tried.
    pub fn next(&mut self, job: Job, cases: &[&Case]) -> Result<Attempt> {
        if self.0.is_empty() {
            let mut made = job.attempts(Mode::Plain, cases, job.caps)?;
            if let [.., before, last] = &made[..]
                && was_crowded_out(before, last, job.caps)
            {
                made.pop();
            }
            self.0 = made.into();
        }
        self.0.pop_front().context("the answer was not run")
    }
}

/// Whether a case was stopped at a cap of which those before it had used a share.
fn was_crowded_out(before: &Attempt, last: &Attempt, caps: &Caps) -> bool {
    let Some(Stop::Silent { ending: Ending::Capped(cap), .. }) = &last.stop else { return false };
    match cap {
        Cap::Time | Cap::Waiting => false,
        Cap::Output => before.output > caps.output / TRIFLE,
        Cap::Memory | Cap::Files => true,
    }
}
