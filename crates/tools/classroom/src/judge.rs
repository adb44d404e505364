//! Has an answer judged on this machine, where its code runs in a child process.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::{Result, bail, ensure};
use hanoi_judge::{Job, Report, Scope, calls, prediction};
use hanoi_languages::{Bench, Conditions};
use hanoi_runner::{Caps, confinement};

use crate::{
    AnswerLanguage, AnswerOutcome, Calls, Cancelled, Exercise, Failure, Kind, languages, retry,
};

/// As much memory as is worth proving that the machine has.
const MOST_TO_PROVE: u64 = 1 << 30;

pub struct Judge {
    caps: Caps,
    user: Option<u32>,
    /// Whether confinement stays on even if the toolchain turns out not to work under it.
    is_strict: bool,
    has_given_up: AtomicBool,
}

impl Judge {
    /// It confines answers as far as that works.
    pub fn new(caps: Caps) -> Judge {
        Judge { caps, user: None, is_strict: false, has_given_up: false.into() }
    }

    /// Builds and runs answers as the user with this id.
    pub fn as_user(self, user: Option<u32>) -> Judge {
        Judge { user, ..self }
    }

    /// Finds out whether answers in `language` can be confined, and says why not.
    ///
    /// If they can, they always will be. If not, the judge does what it can.
    pub fn confine(
        &mut self,
        language: AnswerLanguage,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<String>> {
        self.prove_the_machine(language, 0, cancelled)?;
        let stuck =
            format!("{}'s tools on this machine do not work when confined", language.name());
        let obstacle = confinement::obstacle().map(str::to_owned);
        let obstacle = obstacle.or(self.has_given_up.load(SeqCst).then_some(stuck));
        self.is_strict = obstacle.is_none();
        Ok(obstacle)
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
    ) -> Result<AnswerOutcome> {
        Ok(self.report(exercise, answer, Scope::FirstFailure, cancelled)?.failure.into())
    }

    /// Like [`Judge::judge`], but also says whether each question or marking case passes. An
    /// exercise with no marking cases is marked on its practice.
    pub fn judge_all(
        &self,
        exercise: &Exercise,
        answer: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(AnswerOutcome, Vec<bool>)> {
        Ok(self.report(exercise, answer, Scope::Partial, cancelled)?.with_shares(exercise))
    }

    /// The outcome, and the calls of the first case that fails, or else of an example. There are
    /// no calls if the answer cannot be run at all.
    pub fn trace(
        &self,
        exercise: &Exercise,
        answer: &str,
    ) -> Result<(AnswerOutcome, Option<Calls>)> {
        ensure!(
            exercise.kind != Kind::Predict,
            "{} is a prediction, so it has no code to trace",
            exercise.name
        );
        let traced = self.with(exercise, answer, &|| false, &|job| calls::with_verdict(job))?;
        let (failure, calls) = traced.unwrap_or_else(|failure| (Some(failure), None));
        Ok((failure.map(|it| exercise.unless_foreign(answer, it, &languages())).into(), calls))
    }

    /// Fails unless the solution passes every case.
    pub(crate) fn try_solution(&self, exercise: &Exercise) -> Result<Report> {
        let report = self.report(exercise, &exercise.solution, Scope::Solution, &|| false)?;
        let extension = exercise.extension();
        let solution = format!("solution.{extension}");
        let own_names = |text: &str| text.replace(&exercise.answer_path(), &solution);
        let caller = match exercise.signatures.is_empty() {
            true => format!("check.{extension}"),
            false => "the `signature`".to_owned(),
        };
        match &report.failure {
            None => Ok(report),
            Some(Failure { check_error: Some(error), .. }) => bail!(
                "the check fails. Look for an error in {caller} or in a case's `input`, and see \
                 that they fit the functions of {solution}:\n\n{}",
                own_names(error)
            ),
            Some(failure) => {
                let feedback = own_names(&failure.feedback());
                bail!("{solution} does not pass. Its feedback is:\n\n{feedback}")
            }
        }
    }

    fn report(
        &self,
        exercise: &Exercise,
        answer: &str,
        scope: Scope,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Report> {
        if exercise.kind == Kind::Predict {
            return Ok(prediction::judge(exercise, answer, scope));
        }
        let report =
            self.with(exercise, answer, cancelled, &|job| hanoi_judge::judge(job, scope))?;
        let Report { failure, passes } =
            report.unwrap_or_else(|it| Report { failure: Some(it), passes: Vec::new() });
        Ok(Report {
            failure: failure.map(|it| exercise.unless_foreign(answer, it, &languages())),
            passes,
        })
    }

    /// What `work` makes of the answer, unless it does not compile.
    pub(crate) fn with<T>(
        &self,
        exercise: &Exercise,
        answer: &str,
        cancelled: &dyn Fn() -> bool,
        work: &dyn Fn(Job) -> Result<T>,
    ) -> Result<Result<T, Failure>> {
        let attempt = || {
            let conditions = self.conditions(!self.has_given_up.load(SeqCst));
            let bench = Bench { conditions: &conditions, cancelled, is_doubtful: false.into() };
            let secret = &format!("{:06x}", RandomState::new().hash_one(0) >> 40);
            let result =
                match crate::toolbox(exercise.language).prepare(&bench, exercise, answer)? {
                    Ok(it) => {
                        Ok(work(Job { exercise, answer, program: &*it, caps: &self.caps, secret })?)
                    }
                    Err(flaw) => Err(flaw.failure(exercise)),
                };
            Ok((result, bench.is_doubtful.get()))
        };
        let memory = self.caps.memory.min(MOST_TO_PROVE);
        retry::patiently(&attempt, &|| self.prove_the_machine(exercise.language, memory, cancelled))
    }

    /// Fails unless a right program that fills `memory` bytes runs. It may give up confinement.
    fn prove_the_machine(
        &self,
        language: AnswerLanguage,
        memory: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<()> {
        let control = |is_confined| {
            let conditions = self.conditions(is_confined);
            let bench = Bench { conditions: &conditions, cancelled, is_doubtful: false.into() };
            bench.ensure_room()?;
            crate::toolbox(language).control(&bench, memory)
        };
        let works_confined = || match control(true) {
            Err(error) if self.is_strict || error.is::<Cancelled>() => Err(error),
            result => Ok(result.is_ok()),
        };
        if !works_confined()? {
            control(false)?;
            // The first failure may have been chance.
            self.has_given_up.store(!works_confined()?, SeqCst);
        }
        Ok(())
    }

    fn conditions(&self, is_confined: bool) -> Conditions {
        Conditions { is_confined, user: self.user }
    }
}
