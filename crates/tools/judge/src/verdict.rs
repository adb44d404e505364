//! Tries an answer on an exercise's cases. Its code runs elsewhere, and only its results count.

use std::ops::Range;

use anyhow::Result;

use crate::attempts::Attempts;
use crate::exercise::Case;
use crate::{AnswerOutcome, Exercise, Failure, Job, Value, feedback, recursion};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    FirstFailure,
    /// After a failure, the cases that count for partial credit are still tried.
    Partial,
    /// The answer is the lecturer's own, so no case is kept from them.
    Solution,
}

/// What came of trying an answer.
#[derive(Default)]
pub struct Report {
    /// The first thing that is wrong.
    pub failure: Option<Failure>,
    /// The place of each case that passed, and its result.
    pub passes: Vec<(usize, Vec<Value>)>,
}

impl Report {
    /// The outcome, and whether each case that counts for partial credit passes.
    pub fn with_shares(self, exercise: &Exercise) -> (AnswerOutcome, Vec<bool>) {
        let has_passed = |place| self.passes.iter().any(|pass| pass.0 == place);
        let shares = counted(exercise).map(has_passed).collect();
        (self.failure.into(), shares)
    }
}

/// The places of the marking cases. An exercise that has none is marked on its practice.
fn counted(exercise: &Exercise) -> Range<usize> {
    let first = if exercise.marking.is_empty() { 0 } else { exercise.practice.len() };
    first..exercise.written().count()
}

/// Judges an answer that is code.
///
/// # Errors
/// Only those of the job's program.
pub fn judge(job: Job, scope: Scope) -> Result<Report> {
    let exercise = job.exercise;
    let cases: Vec<&Case> = exercise.cases.iter().collect();
    let first_counted = if scope == Scope::Partial { counted(exercise).start } else { usize::MAX };
    let mut report = Report::default();
    // A run whose prints a student will see must never hold a marking case.
    for places in [0..exercise.practice.len(), exercise.practice.len()..cases.len()] {
        let mut attempts = Attempts::default();
        for place in places.clone() {
            if report.failure.is_some() && place < first_counted {
                break;
            }
            let attempt = attempts.next(job, &cases[place..places.end])?;
            let result = attempt.result(cases[place]);
            let is_hidden = place >= exercise.practice.len() && scope != Scope::Solution;
            match feedback::flaw(job, cases[place], &attempt, &result) {
                None => report.passes.push((place, result)),
                Some(_) if report.failure.is_some() => {}
                Some(flaw) if is_hidden => {
                    report.failure = Some(feedback::hidden(exercise, place, &result, &flaw));
                }
                Some(flaw) if flaw.fault == crate::Fault::Compile => {
                    return Ok(Report {
                        failure: Some(flaw.failure(exercise)),
                        passes: Vec::new(),
                    });
                }
                Some(flaw) => {
                    report.failure = Some(feedback::describe(job, place, &attempt, flaw)?)
                }
            }
        }
    }
    let can_earn = report.failure.is_none() || report.passes.iter().any(|it| it.0 >= first_counted);
    if exercise.recursive && can_earn {
        let passed: Vec<&Case> = report.passes.iter().map(|pass| cases[pass.0]).collect();
        if let Some(failure) = recursion::failure(job, &passed)? {
            let first = report.failure.filter(|_| !failure.is_withheld());
            return Ok(Report { failure: first.or(Some(failure)), passes: Vec::new() });
        }
    }
    Ok(report)
}
