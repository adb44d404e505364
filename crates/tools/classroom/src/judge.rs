//! Judges one answer. Its code runs in a child process, and only its output is believed.

mod compare;
pub(crate) mod compiler;
pub(crate) mod prediction;
pub(crate) mod program;
mod retry;
mod rules;
mod transcript;
mod trouble;

use std::path::PathBuf;
use std::time::Duration;
use std::{error::Error, fmt};

use anyhow::Result;
use hanoi_runner::Caps;

use crate::exercise::{Case, Mistake, Wanted};
use crate::{Exercise, Failure, Fault, Kind, Outcome, text};
use compiler::Compiler;
use program::Trial;
use transcript::Attempt;

/// The caps for all the cases of one exercise together. A right answer needs far less.
pub const CAPS: Caps = Caps { time: Duration::from_secs(2), memory: 256 << 20, output: 4 << 20 };

pub struct Judge {
    caps: Caps,
    compiler: Compiler,
}

/// The error that says that judging was called off.
#[derive(Debug)]
pub struct Cancelled;

/// What is wrong with the result of one case.
struct Flaw {
    fault: Fault,
    story: String,
    /// What to say if it is no known mistake.
    cause: Option<String>,
}

impl Flaw {
    fn new(fault: Fault, story: impl Into<String>) -> Flaw {
        Flaw { fault, story: story.into(), cause: None }
    }
}

impl Judge {
    /// A judge for today's exercises.
    pub fn new(caps: Caps) -> Judge {
        Judge { caps, compiler: Compiler::new(compiler::KIT.to_owned(), None) }
    }

    /// A judge for a handout, which keeps the kit that it was made with.
    pub(crate) fn for_handout(caps: Caps, kit: String, cache: PathBuf) -> Judge {
        Judge { caps, compiler: Compiler::new(kit, Some(cache)) }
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
        if exercise.kind == Kind::Predict {
            return Ok(prediction::judge(exercise, answer));
        }
        let run = match program::try_out(&self.compiler, exercise, answer, &self.caps, cancelled)? {
            Trial::Ran(run) => run,
            Trial::Refused(build) => {
                return Ok(Outcome::failed(Fault::Compile, &trouble::compiling(&build)));
            }
        };
        let stdout = String::from_utf8_lossy(&run.stdout);
        let mut attempts = transcript::attempts(&stdout);
        for case in exercise.cases() {
            let attempt = attempts.next().unwrap_or_default();
            let flaw = match &case.wanted {
                _ if !attempt.finished => Some(trouble::running(&attempt, &run, &self.caps)),
                Wanted::Moves(journey) => rules::flaw(exercise, journey, &attempt.results),
                Wanted::Lines { expect } => compare::flaw(expect, &attempt.results),
                Wanted::Sealed { .. } => unreachable!("only a prediction is sealed"),
            };
            if let Some(flaw) = flaw {
                return Ok(describe(exercise, case, &attempt, flaw));
            }
        }
        Ok(Outcome::Passed)
    }
}

fn describe(exercise: &Exercise, case: &Case, attempt: &Attempt, flaw: Flaw) -> Outcome {
    let shows = |mistake: &&Mistake| {
        let begins = |gives: &String| {
            let gives: Vec<&str> = text::lines(gives).collect();
            attempt.results.starts_with(&gives)
        };
        mistake.input.as_ref().is_none_or(|input| *input == case.input)
            && mistake.gives.as_ref().is_none_or(begins)
            && (mistake.faults.is_empty() || mistake.faults.contains(&flaw.fault))
    };
    // Reaching a `todo!()` is no misunderstanding, whichever case it happens in.
    let mistake = exercise.mistakes.iter().find(shows).filter(|_| !attempt.reached_todo());

    let mut paragraphs = vec![format!("The first case that fails is {}.", case.input), flaw.story];
    if !attempt.printed.trim().is_empty() {
        paragraphs
            .push(format!("Your code printed:\n\n{}", hanoi_text::quote(&attempt.printed, 20)));
    }
    let cause = mistake.map(|mistake| mistake.cause.clone()).or(flaw.cause);
    paragraphs.extend(cause.map(|cause| format!("Likely cause: {cause}")));
    failure(flaw.fault, mistake, &paragraphs)
}

fn failure(fault: Fault, mistake: Option<&Mistake>, paragraphs: &[String]) -> Outcome {
    let (mistake, feedback) = (mistake.map(|it| it.name.clone()), paragraphs.join("\n\n"));
    Outcome::Failed(Failure { fault, mistake, feedback: hanoi_text::printable_lines(&feedback) })
}

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the check was interrupted")
    }
}

impl Error for Cancelled {}
