//! Runs an answer's cases, so that each has the whole of every cap.
//!
//! For speed the cases share one process, in which each is timed by itself. If it ends early, the
//! next case starts a new one.

use std::collections::BTreeMap;

use anyhow::Result;
use hanoi_runner::{Cap, Caps, Ending};

use super::program::Program;
use super::transcript::{self, Attempt, End};
use crate::exercise::Case;

/// Earlier cases that print less than this part of the cap are not worth a second run.
const TRIFLE: u64 = 20;

pub struct Attempts<'a> {
    program: &'a Program<'a>,
    cases: &'a [&'a Case],
    /// Those of the latest run, by the place of their case.
    made: BTreeMap<usize, Attempt>,
}

impl<'a> Attempts<'a> {
    pub fn new(program: &'a Program<'a>, cases: &'a [&'a Case]) -> Attempts<'a> {
        Attempts { program, cases, made: BTreeMap::new() }
    }

    pub fn at(&mut self, place: usize) -> Result<Attempt> {
        if !self.made.contains_key(&place) {
            let mut made = transcript::attempts(&self.program.run(&self.cases[place..])?);
            if let [.., before, last] = &made[..]
                && was_crowded_out(&before.end, &last.end, self.program.job.caps)
            {
                made.pop();
            }
            self.made = (place..).zip(made).collect();
        }
        Ok(self.made.remove(&place).expect("a run makes an attempt at its first case"))
    }
}

/// Whether a case was stopped at a cap of which those before it had used a share.
fn was_crowded_out(before: &End, last: &End, caps: &Caps) -> bool {
    let (End::Finished { output }, End::Stopped { ending: Ending::Capped(cap), .. }) =
        (before, last)
    else {
        return false;
    };
    match cap {
        Cap::Time | Cap::Waiting => false,
        Cap::Output => *output > caps.output / TRIFLE,
        Cap::Memory | Cap::Files => true,
    }
}
