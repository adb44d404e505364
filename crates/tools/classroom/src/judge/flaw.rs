//! What is wrong with the result of one case.

use crate::Fault;

pub struct Flaw {
    pub fault: Fault,
    pub story: String,
    /// What to say if nothing more is known.
    pub cause: Option<String>,
    /// Whether that cause holds only for an answer that is recursive.
    pub presumes_recursion: bool,
    /// The error, if it came about in the check and not in the answer.
    pub check_error: Option<String>,
}

impl Flaw {
    pub fn new(fault: Fault, story: impl Into<String>) -> Flaw {
        let story = story.into();
        Flaw { fault, story, cause: None, presumes_recursion: false, check_error: None }
    }

    pub fn because(self, cause: impl Into<String>) -> Flaw {
        Flaw { cause: Some(cause.into()), ..self }
    }
}
