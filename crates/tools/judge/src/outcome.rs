//! What became of an answer.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerOutcome {
    Passed,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The name of the known mistake that it matches.
    pub mistake: Option<String>,
    /// A few words for a table, in the terms of the answer's language.
    pub label: &'static str,
    /// What the student is told.
    pub parts: Vec<Part>,
    /// The place of the practice case that it is about, if it is about one.
    pub case: Option<usize>,
    /// Whether it is about a marking case, which only its first part does not give away.
    pub is_in_marking: bool,
    /// The error, if it came about in the check. For a solution, that is the lecturer's to mend.
    pub check_error: Option<String>,
}

/// One paragraph of feedback.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "part", content = "text", rename_all = "lowercase")]
pub enum Part {
    /// The input of the first case that fails.
    Case(String),
    Words(String),
    /// Lines that are indented, and must stay as they are: code, values or an error.
    Code(String),
    /// A picture of the pegs, made of such lines.
    Towers(String),
    Cause(String),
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
    /// We cannot tell whether the answer is right, so it gets no mark.
    NotGraded,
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
            Fault::NotGraded => "not graded",
        }
    }
}

impl Part {
    /// The start of `text`, as a quotation.
    pub fn code(text: &str, most_lines: usize) -> Part {
        Part::Code(hanoi_text::quote(text, most_lines))
    }

    /// Not wrapped, and safe to show on a terminal.
    pub fn text(&self) -> String {
        hanoi_text::printable_lines(&match self {
            Part::Case(input) => format!("The first case that fails is {input}."),
            Part::Cause(cause) => format!("Likely cause: {cause}"),
            Part::Words(text) | Part::Code(text) | Part::Towers(text) => text.clone(),
        })
    }
}

impl Failure {
    pub(crate) fn new(fault: Fault, parts: Vec<Part>) -> Failure {
        let (mistake, case, is_in_marking, check_error) = Default::default();
        Failure { fault, mistake, label: fault.label(), parts, case, is_in_marking, check_error }
    }

    /// All the parts, for a terminal or a file.
    pub fn feedback(&self) -> String {
        self.parts.iter().map(Part::text).collect::<Vec<_>>().join("\n\n")
    }

    /// The feedback for a student who can still hand in again.
    pub fn early_feedback(&self) -> String {
        if self.is_in_marking { self.parts[0].text() } else { self.feedback() }
    }

    pub fn is_withheld(&self) -> bool {
        self.fault == Fault::NotGraded
    }
}

impl From<Option<Failure>> for AnswerOutcome {
    fn from(failure: Option<Failure>) -> AnswerOutcome {
        failure.map_or(AnswerOutcome::Passed, AnswerOutcome::Failed)
    }
}

impl AnswerOutcome {
    pub fn failed(fault: Fault, feedback: &str) -> AnswerOutcome {
        AnswerOutcome::Failed(Failure::new(fault, vec![Part::Words(feedback.to_owned())]))
    }

    pub fn not_started() -> AnswerOutcome {
        AnswerOutcome::failed(Fault::NotStarted, "The answer is still the starter.")
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            AnswerOutcome::Passed => None,
            AnswerOutcome::Failed(failure) => Some(failure),
        }
    }

    pub fn is_passed(&self) -> bool {
        *self == AnswerOutcome::Passed
    }

    pub fn label(&self) -> &'static str {
        self.failure().map_or("passed", |failure| failure.label)
    }
}
