//! An answer and its check, ready to run in a scratch folder, in either language.

use std::cell::{Cell, OnceCell};
use std::process::Command;

use anyhow::Result;
use hanoi_languages::rust::Instrumented;
use hanoi_runner::{Caps, Ending, Run, Scratch};
use hanoi_trace::{STREAM_ALLOWANCE, Trace};

use super::job::Job;
use super::{compiler, python, retry, rust, transcript, trouble};
use crate::exercise::Case;
use crate::{AnswerLanguage, Failure};

pub struct Program<'a> {
    pub job: Job<'a>,
    scratch: &'a Scratch,
    /// For Rust, once it has been tried: the answer with the tracer in it, if that builds.
    instrumented: OnceCell<Option<Instrumented>>,
    /// Whether the machine, and not the answer, may have caused something that happened.
    is_doubtful: Cell<bool>,
}

/// What `work` makes of the program, or why there is none. It is done again if the machine falters.
pub fn with<T>(job: Job, work: &dyn Fn(&Program) -> Result<T>) -> Result<Result<T, Failure>> {
    let attempt = |scratch: &Scratch| {
        let (instrumented, is_doubtful) = Default::default();
        let program = Program { job, scratch, instrumented, is_doubtful };
        let result = match program.prepare()? {
            Some(refusal) => Err(refusal),
            None => Ok(work(&program)?),
        };
        Ok((result, program.is_doubtful.get()))
    };
    let control = |scratch: &Scratch| match job.exercise.language {
        AnswerLanguage::Rust => rust::control(job, scratch),
        AnswerLanguage::Python => python::control(job, scratch),
    };
    match retry::patiently(&attempt, &|(_, is_doubtful)| *is_doubtful, &control)?.0 {
        Ok(made) => Ok(Ok(made)),
        Err(build) => {
            rust::ensure_the_answer_is_at_fault(job.answer, &build)?;
            Ok(Err(trouble::rust::compiling(job, &build)))
        }
    }
}

impl Program<'_> {
    /// Returns the compiler's run, if it refuses.
    fn prepare(&self) -> Result<Option<Run>> {
        if self.job.exercise.language == AnswerLanguage::Python {
            python::write(self.job, self.scratch)?;
            return Ok(None);
        }
        // Its calls are sure to be needed, so one build serves for them and for its results.
        if self.job.exercise.recursive && self.instrumented()?.is_some() {
            return Ok(None);
        }
        Ok(self.refusal(rust::build(self.job, self.scratch)?))
    }

    /// Runs `cases` in order, in one process.
    pub fn run(&self, cases: &[&Case]) -> Result<Run> {
        let exercise = self.job.exercise;
        let instrumented = self.instrumented.get().and_then(Option::as_ref);
        match (exercise.language, instrumented.filter(|_| exercise.recursive)) {
            (AnswerLanguage::Python, _) => {
                self.start(python::command(exercise, false)?, cases, self.job.caps)
            }
            (AnswerLanguage::Rust, None) => {
                self.start(rust::command(self.scratch), cases, self.job.caps)
            }
            (AnswerLanguage::Rust, Some(instrumented)) => {
                let command = rust::traced_command(self.scratch, false);
                let run = self.start(command, cases, self.job.caps)?;
                let stdout = String::from_utf8_lossy(&run.stdout);
                let stdout = instrumented.restore_columns(&stdout, &exercise.file_name());
                Ok(Run { stdout: stdout.into_bytes(), ..run })
            }
        }
    }

    /// The calls that `cases` make, unless the answer cannot be traced.
    pub fn trace(&self, cases: &[&Case]) -> Result<Option<Trace>> {
        let command = match self.job.exercise.language {
            AnswerLanguage::Python => python::command(self.job.exercise, true)?,
            AnswerLanguage::Rust if self.instrumented()?.is_none() => return Ok(None),
            AnswerLanguage::Rust => rust::traced_command(self.scratch, true),
        };
        let caps = self.job.caps;
        let roomier = Caps { output: caps.output.saturating_add(STREAM_ALLOWANCE), ..*caps };
        Ok(Some(Trace::read(self.job.answer, &self.start(command, cases, &roomier)?, caps)))
    }

    fn instrumented(&self) -> Result<Option<&Instrumented>> {
        if self.instrumented.get().is_none() {
            let mut instrumented = hanoi_languages::rust::instrument(self.job.answer).ok();
            if let Some(Instrumented { source, .. }) = &instrumented
                && self.refusal(rust::build_traced(self.job, self.scratch, source)?).is_some()
            {
                instrumented = None;
            }
            self.instrumented.get_or_init(|| instrumented);
        }
        Ok(self.instrumented.get().and_then(Option::as_ref))
    }

    /// `build`, if it failed.
    fn refusal(&self, build: Run) -> Option<Run> {
        let refusal = Some(build).filter(|build| build.ending != Ending::Exited(0))?;
        self.doubt_if(!compiler::blames_the_source(&refusal));
        Some(refusal)
    }

    fn start(&self, command: Command, cases: &[&Case], caps: &Caps) -> Result<Run> {
        let inputs: String = cases.iter().flat_map(|case| [case.input.trim(), "\n"]).collect();
        let caps = &Caps { laps: cases.len().saturating_sub(1) as u32, ..*caps };
        let run = retry::run(self.scratch, command, &inputs, caps, self.job.cancelled)?;
        let is_python = self.job.exercise.language == AnswerLanguage::Python;
        if is_python && !run.stdout.starts_with(transcript::GREETING) {
            return Err(python::failed_to_start(&run));
        }
        self.doubt_if(run.hints_at_shortage());
        Ok(run)
    }

    fn doubt_if(&self, is_doubtful: bool) {
        self.is_doubtful.set(self.is_doubtful.get() || is_doubtful);
    }
}
