//! Decides whether recursion does an answer's work.
//!
//! A real recursion goes deeper on a larger input, and its results break when its inner calls are
//! cut short. A token call beside a loop fails the first test, or the second.

use std::collections::BTreeSet;

use anyhow::Result;
use hanoi_caps::Caps;
use serde::{Deserialize, Serialize};

use crate::exercise::Case;
use crate::transcript::Nesting;
use crate::{Failure, Fault, Flaw, Job, Mode, feedback};

/// The first cases are the smallest, so they are quick, and they are usually enough.
const FIRST_CASES: usize = 6;
/// How many times slower a watched call may be.
const SLOWER: u32 = 4;

const NO_CALL: &str = "Your results are right, but this exercise asks for recursion, and no \
    function of yours calls itself. Find a base case, and solve every other case with a call on a \
    smaller input.";
const NO_DEEPER: &str = "Your results are right, and a function of yours does call itself. But \
    the calls go no deeper when the input is larger, so the recursion is not what does the work. \
    Let each call do one step, and leave the rest to a call on a smaller input.";
const NOT_NEEDED: &str = "Your results are right, and a function of yours does call itself. But \
    they stay right when we cut the inner calls short, so the recursion is not what does the work. \
    Build your result from what the inner calls give.";
const UNSEEN: &str = "Your results are right, but we could not follow your calls, so we cannot \
    tell whether they are recursive. Write the answer with plain functions, or ask your lecturer \
    to read it.";

/// What an exercise's cases show of its solution, and so may fairly be asked of any answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Demands {
    /// How many different depths the calls must reach. A token call shows two at most.
    depths: usize,
    /// Whether cutting the inner calls short must break a result.
    breaks: bool,
}

impl Default for Demands {
    fn default() -> Demands {
        Demands { depths: 3, breaks: true }
    }
}

impl Demands {
    /// Those that the practice cases allow, if the job's answer is the solution.
    pub fn of(job: Job) -> Result<Demands> {
        let cases: Vec<&Case> = job.exercise.cases[..job.exercise.practice.len()].iter().collect();
        let seen = watch(job, &cases)?.unwrap_or_default();
        Ok(Demands {
            // Another right answer may stop one call sooner.
            depths: depths(&seen).len().saturating_sub(1).clamp(1, Demands::default().depths),
            breaks: !survives_cuts(job, &cases, &seen)?,
        })
    }
}

/// Why the answer does not count as recursive, judging by the `cases` that it passes.
pub(crate) fn failure(job: Job, cases: &[&Case]) -> Result<Option<Failure>> {
    let mut flaw = examine(job, &cases[..cases.len().min(FIRST_CASES)])?;
    if flaw.is_some() && cases.len() > FIRST_CASES {
        flaw = examine(job, cases)?;
    }
    let case = Some(job.exercise.example());
    Ok(flaw.map(|flaw| Failure { case, ..flaw.failure(job.exercise) }))
}

/// Whether any function calls itself in the example, directly or by way of others.
pub(crate) fn happens(job: Job) -> Result<bool> {
    let example = &job.exercise.cases[job.exercise.example()];
    let attempts = job.attempts(Mode::Watch, &[example], job.caps)?;
    Ok(attempts.iter().any(|attempt| attempt.nesting.depth > 0))
}

fn examine(job: Job, cases: &[&Case]) -> Result<Option<Flaw>> {
    let Some(seen) = watch(job, cases)? else {
        return Ok(Some(Flaw::new(Fault::NotGraded, UNSEEN)));
    };
    let (demands, branches) = (job.exercise.demands, job.exercise.branches);
    let story = if seen.iter().all(|it| it.depth == 0) {
        NO_CALL.to_owned()
    } else if depths(&seen).len() < demands.depths {
        NO_DEEPER.to_owned()
    } else if seen.iter().all(|it| it.branches < branches) {
        format!(
            "Your results are right, but no call of yours makes {branches} recursive calls, as \
             this exercise asks. Which smaller problems does one problem split into?"
        )
    } else if demands.breaks && survives_cuts(job, cases, &seen)? {
        NOT_NEEDED.to_owned()
    } else {
        return Ok(None);
    };
    Ok(Some(Flaw::new(Fault::NotRecursive, story)))
}

/// How the calls nest in each case, unless they cannot all be followed.
fn watch(job: Job, cases: &[&Case]) -> Result<Option<Vec<Nesting>>> {
    let attempts = job.attempts(Mode::Watch, cases, &roomier(job.caps))?;
    let finished = attempts.iter().filter(|it| it.stop.is_none()).map(|it| it.nesting);
    Ok(Some(finished.collect::<Vec<_>>()).filter(|seen| seen.len() == cases.len()))
}

fn depths(seen: &[Nesting]) -> BTreeSet<usize> {
    seen.iter().map(|it| it.depth).collect()
}

fn survives_cuts(job: Job, cases: &[&Case], seen: &[Nesting]) -> Result<bool> {
    // One call of itself may only set the work up, so the cut is below that. But the very deepest
    // calls may have nothing to do, so it is above those.
    let open = if seen.iter().any(|it| it.open > 3) { 2 } else { 1 };
    // What a cut call gives could happen to be right, but not both ways.
    for is_true in [false, true] {
        let attempts = job.attempts(Mode::Cut { open, is_true }, cases, &roomier(job.caps))?;
        let flaws = attempts.iter().zip(cases);
        let flaws = flaws.map(|(it, case)| feedback::flaw(job, case, it, &it.result(case)));
        if flaws.filter(Option::is_none).count() < cases.len() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn roomier(caps: &Caps) -> Caps {
    Caps { time: caps.time.saturating_mul(SLOWER), ..*caps }
}
