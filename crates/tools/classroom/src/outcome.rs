//! What became of an answer.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The name of the known mistake that it matches.
    pub mistake: Option<String>,
    /// For the student, in paragraphs that are not wrapped, and safe to show on a terminal.
    pub feedback: String,
}

/// The kind of a failure. Exercises, handouts and the JSON all use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    NotStarted,
    Missing,
    Unusable,
    Compile,
    Panic,
    Exit,
    Stack,
    Time,
    Waiting,
    Memory,
    Output,
    Illegal,
    Unfinished,
    Longer,
    Different,
}

impl Fault {
    /// A few words for a table.
    pub fn label(self) -> &'static str {
        match self {
            Fault::NotStarted => "not started",
            Fault::Missing => "missing",
            Fault::Unusable => "unusable",
            Fault::Compile => "does not compile",
            Fault::Panic => "panics",
            Fault::Exit => "stops early",
            Fault::Stack => "stack overflow",
            Fault::Time => "out of time",
            Fault::Waiting => "waits too long",
            Fault::Memory => "out of memory",
            Fault::Output => "too much output",
            Fault::Illegal => "illegal move",
            Fault::Unfinished => "not finished",
            Fault::Longer => "not shortest",
            Fault::Different => "wrong result",
        }
    }
}

impl Outcome {
    pub fn failed(fault: Fault, feedback: &str) -> Outcome {
        Outcome::Failed(Failure {
            fault,
            mistake: None,
            feedback: hanoi_text::printable_lines(feedback),
        })
    }

    pub fn not_started() -> Outcome {
        Outcome::failed(Fault::NotStarted, "The answer is still the starter.")
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Outcome::Passed => None,
            Outcome::Failed(failure) => Some(failure),
        }
    }

    pub fn is_passed(&self) -> bool {
        *self == Outcome::Passed
    }

    pub fn label(&self) -> &'static str {
        self.failure().map_or("passed", |failure| failure.fault.label())
    }
}
