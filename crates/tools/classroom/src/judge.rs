//! Judges one answer. Its code runs in a child process, and only its output is believed.

mod attempts;
mod calls;
mod compare;
pub(crate) mod compiler;
mod feedback;
mod flaw;
mod job;
mod prediction;
mod program;
mod python;
mod recursion;
mod retry;
mod rules;
pub(crate) mod rust;
mod sheet;
mod slips;
mod transcript;
mod trouble;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hanoi_runner::Caps;

use crate::exercise::{Case, Wanted};
use crate::{Exercise, Failure, Kind, Outcome};
use attempts::Attempts;
pub use calls::{Calls, Towers};
use compiler::Libraries;
use job::Job;
use program::Program;
pub use retry::Cancelled;

/// The caps for each case. A right answer needs far less.
pub const CAPS: Caps =
    Caps { time: Duration::from_secs(2), memory: 256 << 20, output: 4 << 20, ..Caps::DEFAULT };

pub struct Judge {
    caps: Caps,
    libraries: Libraries,
}

/// What came of trying an answer on an exercise's cases.
#[derive(Default)]
struct Report {
    /// The first thing that is wrong.
    failure: Option<Failure>,
    /// The place of each case that passed, and its result.
    passes: Vec<(usize, Vec<String>)>,
}

impl Judge {
    pub fn new(caps: Caps) -> Judge {
        Judge { caps, libraries: Libraries::new(None) }
    }

    /// A judge that keeps what it can use again in the folder `cache`.
    pub(crate) fn with_cache(caps: Caps, cache: PathBuf) -> Judge {
        Judge { caps, libraries: Libraries::new(Some(cache)) }
    }

    /// Tries `answer` on each case in order, and describes the first that it fails.
    ///
    /// # Errors
    /// Only for what is not the answer's fault, such as a missing compiler, or with [`Cancelled`].
    pub fn judge(
        &self,
        exercise: &Exercise,
        answer: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome> {
        let report = report(self.job(exercise, answer, cancelled), None)?;
        Ok(report.failure.into())
    }

    /// Like [`Judge::judge`], but also says whether each question or marking case passes. An
    /// exercise with no marking cases is marked on its practice.
    pub fn judge_all(
        &self,
        exercise: &Exercise,
        answer: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(Outcome, Vec<bool>)> {
        let first = if exercise.marking.is_empty() { 0 } else { exercise.practice.len() };
        let Report { failure, passes } =
            report(self.job(exercise, answer, cancelled), Some(first))?;
        let has_passed = |place| passes.iter().any(|pass| pass.0 == place);
        Ok((failure.into(), (first..exercise.cases().count()).map(has_passed).collect()))
    }

    /// The outcome, and the calls of the first case that fails, or else of an example. There are
    /// no calls if the answer cannot be run at all.
    pub fn trace(&self, exercise: &Exercise, answer: &str) -> Result<(Outcome, Option<Calls>)> {
        ensure!(
            exercise.kind != Kind::Predict,
            "{} is a prediction, so it has no code to trace",
            exercise.name
        );
        let traced = program::with(self.job(exercise, answer, &|| false), &|program| {
            let failure = try_cases(program, None)?.failure;
            let place = failure.as_ref().map_or(Some(exercise.example()), |it| it.case);
            let case = place.and_then(|place| exercise.cases().nth(place));
            let calls = case.map(|case| calls::of(program, case)).transpose()?;
            Ok((failure.into(), calls.flatten()))
        })?;
        Ok(traced.unwrap_or_else(|failure| (Outcome::Failed(failure), None)))
    }

    /// Fails unless the solution passes every case. Returns its result for each.
    pub(crate) fn try_solution(&self, exercise: &Exercise) -> Result<Vec<Vec<String>>> {
        let Report { failure, passes } =
            report(self.job(exercise, &exercise.solution, &|| false), None)?;
        let extension = exercise.extension();
        let solution = format!("solution.{extension}");
        let own_names = |text: &str| text.replace(&exercise.answer_path(), &solution);
        match failure {
            None => Ok(passes.into_iter().map(|(_, result)| result).collect()),
            Some(Failure { check_error: Some(error), .. }) => bail!(
                "the check fails. Look for an error in check.{extension} or in a case's `input`, \
                 and see that they fit the functions of {solution}:\n\n{}",
                own_names(&error)
            ),
            Some(Failure { feedback, .. }) => {
                bail!("{solution} does not pass. Its feedback is:\n\n{}", own_names(&feedback))
            }
        }
    }

    /// Fails unless the solution's recursion is deep enough for other right answers to pass too.
    pub(crate) fn ensure_recursion_shows(&self, exercise: &Exercise) -> Result<()> {
        let job = self.job(exercise, &exercise.solution, &|| false);
        let has_room = program::with(job, &recursion::has_room)?;
        ensure!(has_room.unwrap_or(false), recursion::TOO_SHALLOW);
        Ok(())
    }

    fn job<'a>(
        &'a self,
        exercise: &'a Exercise,
        answer: &'a str,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Job<'a> {
        Job { exercise, answer, caps: &self.caps, libraries: &self.libraries, cancelled }
    }
}

/// The text of an answer's file, however it was saved.
pub fn decode_answer(exercise: &Exercise, bytes: &[u8]) -> String {
    match exercise.kind {
        Kind::Predict => prediction::read(exercise, bytes),
        _ => hanoi_text::decode(bytes),
    }
}

/// Takes from the solution each result that a case leaves out, and hides a prediction's answers.
pub(crate) fn settle(exercise: &mut Exercise) -> Result<()> {
    let is_unstated = |case: &Case| matches!(case.wanted, Wanted::Unstated {});
    if exercise.kind == Kind::Predict {
        return prediction::seal(exercise);
    }
    if exercise.cases().any(is_unstated) {
        let results = Judge::new(CAPS).try_solution(exercise)?;
        let cases = exercise.practice.iter_mut().chain(&mut exercise.marking);
        for (case, result) in cases.zip(results).filter(|(case, _)| is_unstated(case)) {
            case.wanted = Wanted::Lines { expect: result.join("\n") };
        }
    }
    Ok(())
}

/// After a failure, the cases from the place `go_on_from` are still tried.
fn report(job: Job, go_on_from: Option<usize>) -> Result<Report> {
    if job.exercise.kind == Kind::Predict {
        let mut report = Report::default();
        for (place, case) in job.exercise.cases().enumerate() {
            match prediction::failure(job.exercise, case, job.answer) {
                Some(failure) => report.failure = report.failure.or(Some(failure)),
                None => report.passes.push((place, Vec::new())),
            }
        }
        return Ok(report);
    }
    let report = program::with(job, &|program| try_cases(program, go_on_from))?;
    Ok(report.unwrap_or_else(|failure| Report { failure: Some(failure), passes: Vec::new() }))
}

fn try_cases(program: &Program, go_on_from: Option<usize>) -> Result<Report> {
    let exercise = program.job.exercise;
    let cases: Vec<&Case> = exercise.cases().collect();
    let mut attempts = Attempts::new(program, &cases);
    let mut report = Report::default();
    for (place, case) in cases.iter().enumerate() {
        if report.failure.is_some() && go_on_from.is_none_or(|first| place < first) {
            continue;
        }
        let attempt = attempts.at(place)?;
        if let Some(refusal) = feedback::refusal(program.job, &attempt) {
            return Ok(Report { failure: Some(refusal), passes: Vec::new() });
        }
        match feedback::flaw(program.job, case, &attempt) {
            None => report.passes.push((place, attempt.results)),
            Some(_) if report.failure.is_some() => {}
            Some(flaw) => {
                report.failure = Some(feedback::describe(program, place, &attempt, flaw)?)
            }
        }
    }
    if exercise.recursive && (report.failure.is_none() || go_on_from.is_some()) {
        let passed: Vec<&Case> = report.passes.iter().map(|pass| cases[pass.0]).collect();
        if let Some(failure) = recursion::failure(program, &passed)? {
            return Ok(Report { failure: report.failure.or(Some(failure)), passes: Vec::new() });
        }
    }
    Ok(report)
}
