//! The one way in which the judge has an answer run.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use hanoi_caps::{Caps, Run};

use crate::Exercise;
use crate::exercise::Case;
use crate::transcript::{self, Attempt};

/// The caps for each case. A right answer needs far less.
pub const CAPS: Caps =
    Caps { time: Duration::from_secs(2), memory: 256 << 20, output: 4 << 20, ..Caps::DEFAULT };

/// An answer with its harness, ready to run.
///
/// The first line of `input` is the job's secret and the mode, and each other line is a case. The
/// harness writes the records that `transcript.rs` reads.
pub trait Harness {
    /// `None` if this answer's calls cannot be followed, which every mode but the plain one needs.
    ///
    /// # Errors
    /// Only for what is not the answer's fault.
    fn run(&self, mode: Mode, input: &str, caps: &Caps) -> Result<Option<Run>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Plain,
    /// Also say how the calls nest.
    Watch,
    /// A function that is `open` times open already returns at once. It gives nothing, false or 0;
    /// or else, if `is_true`, true or 1.
    Cut {
        open: usize,
        is_true: bool,
    },
    /// Also write a tracer's records.
    Trace,
}

/// One answer to judge, and all that judging it needs.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub exercise: &'a Exercise,
    pub answer: &'a str,
    pub program: &'a dyn Harness,
    pub caps: &'a Caps,
    /// A word that the answer cannot guess. Every record starts with it, so no print is one.
    pub secret: &'a str,
}

impl Job<'_> {
    /// Runs `cases` in order, in one process. Loading the answer is timed apart from them.
    pub(crate) fn run(&self, mode: Mode, cases: &[&Case], caps: &Caps) -> Result<Option<Run>> {
        let mut input = format!("{} {mode}\n", self.secret);
        input.extend(cases.iter().map(|case| self.exercise.line_for(case) + "\n"));
        // The secret makes the record of a move a quarter longer.
        let output = caps.output.saturating_add(caps.output / 4);
        self.program.run(mode, &input, &Caps { laps: cases.len() as u32, output, ..*caps })
    }

    /// An attempt for each case that the run finished, and then one for the case that it did not.
    pub(crate) fn attempts(
        &self,
        mode: Mode,
        cases: &[&Case],
        caps: &Caps,
    ) -> Result<Vec<Attempt>> {
        let run = self.run(mode, cases, caps)?;
        let mut made = run.map(|run| transcript::attempts(&run, self.secret)).unwrap_or_default();
        made.truncate(cases.len());
        Ok(made)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mode::Plain => f.write_str("plain"),
            Mode::Watch => f.write_str("watch"),
            Mode::Cut { open, is_true } => write!(f, "cut {open} {}", u8::from(*is_true)),
            Mode::Trace => f.write_str("trace"),
        }
    }
}
