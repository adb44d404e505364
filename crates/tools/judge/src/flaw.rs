//! What is wrong with the result of one case.

use crate::{Exercise, Failure, Fault, Part};

pub struct Flaw {
    pub fault: Fault,
    pub story: Vec<Part>,
    /// What to say if nothing more is known.
    pub cause: Option<String>,
    pub clue: Option<Clue>,
    /// The error, if it came about in the check and not in the answer.
    pub check_error: Option<String>,
}

/// What a flaw says about where to look for its cause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    /// The answer came to the gap that the starter leaves, which is no misunderstanding.
    Gap,
    /// A missing base case leads to this, so the calls are worth showing.
    BaseCase,
    /// The cause holds only for an answer that is recursive.
    IfRecursive,
    /// The cause is surer than any known mistake or slip.
    Sure,
}

impl Flaw {
    pub fn new(fault: Fault, words: impl Into<String>) -> Flaw {
        let story = vec![Part::Words(words.into())];
        Flaw { fault, story, cause: None, clue: None, check_error: None }
    }

    pub fn with(mut self, part: Part) -> Flaw {
        self.story.push(part);
        self
    }

    pub fn because(self, cause: impl Into<String>) -> Flaw {
        Flaw { cause: Some(cause.into()), ..self }
    }

    /// Whether a guess at its cause could only mislead.
    pub fn is_explained(&self) -> bool {
        matches!(self.clue, Some(Clue::Gap | Clue::Sure))
    }

    /// The failure of an answer that has this flaw whatever the case.
    pub fn failure(self, exercise: &Exercise) -> Failure {
        let label = exercise.language.label(self.fault);
        Failure { label, check_error: self.check_error, ..Failure::new(self.fault, self.story) }
    }
}
