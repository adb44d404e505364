//! What became of an answer.

use serde::{Deserialize, Serialize};

use crate::AnswerLanguage;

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
    /// The place of the case that it is about, if it is about one.
    pub(crate) case: Option<usize>,
    /// The error, if it came about in the check. For a solution, that is the lecturer's to mend.
    pub(crate) check_error: Option<String>,
    /// A fault has different names in different languages.
    pub(crate) language: AnswerLanguage,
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
    NotRecursive,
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
            Fault::NotRecursive => "not recursive",
        }
    }
}

impl Failure {
    pub(crate) fn new(fault: Fault, paragraphs: &[String]) -> Failure {
        let feedback = hanoi_text::printable_lines(&paragraphs.join("\n\n"));
        Failure {
            fault,
            mistake: None,
            feedback,
            case: None,
            check_error: None,
            language: AnswerLanguage::default(),
        }
    }

    /// Whether the answer ran, so that it has calls to show.
    pub fn has_calls(&self) -> bool {
        self.case.is_some()
    }

    /// A few words for a table, in the terms of the answer's language.
    pub fn label(&self) -> &'static str {
        match (self.language, self.fault) {
            (AnswerLanguage::Python, Fault::Compile) => "syntax error",
            (AnswerLanguage::Python, Fault::Panic) => "raises an error",
            (AnswerLanguage::Python, Fault::Stack) => "recursion too deep",
            (_, fault) => fault.label(),
        }
    }
}

impl From<Option<Failure>> for Outcome {
    fn from(failure: Option<Failure>) -> Outcome {
        failure.map_or(Outcome::Passed, Outcome::Failed)
    }
}

impl Outcome {
    pub fn failed(fault: Fault, feedback: &str) -> Outcome {
        Outcome::Failed(Failure::new(fault, &[feedback.to_owned()]))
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
        self.failure().map_or("passed", Failure::label)
    }
}
