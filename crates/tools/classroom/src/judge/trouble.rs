//! Says, in a beginner's words, why an answer gave no result.

pub mod python;
pub mod rust;

use hanoi_runner::{Cap, Caps, Ending};

use super::flaw::Flaw;
use super::job::Job;
use super::transcript::{Attempt, End};
use crate::{AnswerLanguage, Fault};

/// With this many bytes of prints, the printing is worth a mention.
const CHATTY: usize = 16 << 10;

/// Why `attempt` did not finish, if it did not.
pub fn running(job: Job, attempt: &Attempt) -> Option<Flaw> {
    let is_python = job.exercise.language == AnswerLanguage::Python;
    let raises = |error: &str, kind: &str| is_python && python::headline(error).starts_with(kind);
    Some(match &attempt.end {
        End::Finished { .. } => return None,
        End::Error(error) if raises(error, "RecursionError") => too_deep(
            "Your code stopped with a RecursionError: too many calls were waiting for other calls \
             to return. Python allows about 1,000.",
        ),
        End::Error(error) if raises(error, "MemoryError") => capped(Cap::Memory, attempt, job.caps),
        // Python turns the system's signal into an error.
        End::Error(error) if raises(error, "OSError: [Errno 27]") => {
            capped(Cap::Files, attempt, job.caps)
        }
        End::Error(error) if is_python => python::raising(error),
        End::Error(message) => rust::panicking(message),
        End::CheckError(error) | End::SyntaxError(error) => python::in_check(error),
        End::Stopped { ending, stderr } => match ending {
            Ending::Capped(cap) => capped(*cap, attempt, job.caps),
            _ if stderr.contains("memory allocation of") => capped(Cap::Memory, attempt, job.caps),
            Ending::StackOverflow => too_deep(OVERFLOW),
            // An older Python ends this way once its own limit has been raised.
            Ending::SegmentationFault if is_python => too_deep(OVERFLOW),
            Ending::Exited(code) => Flaw::new(
                Fault::Exit,
                format!(
                    "Your code ended the program, with exit code {code}, before it had given its \
                     result. Return from the function instead."
                ),
            ),
            _ => Flaw::new(Fault::Exit, "Your code crashed before it had given its result."),
        },
    })
}

const OVERFLOW: &str =
    "Your code overflowed the stack: too many calls were waiting for other calls to return.";

fn too_deep(story: &str) -> Flaw {
    Flaw::new(Fault::Stack, story).because(
        "a recursion that is endless, or just too deep. Does every call get closer to a base case, \
         and how many calls does it take to get there?",
    )
}

fn capped(cap: Cap, attempt: &Attempt, caps: &Caps) -> Flaw {
    let (fault, deed, cause) = match cap {
        Cap::Time if attempt.printed.len() > CHATTY => (
            Fault::Time,
            "was still running, and printing, at the time limit",
            "a print inside an endless loop, or in far too many steps. What should end them?",
        ),
        Cap::Time => (
            Fault::Time,
            "was still running at the time limit",
            "an endless loop, or far more steps than the job needs. Does each turn of every loop \
             bring it closer to its end?",
        ),
        Cap::Waiting => (
            Fault::Waiting,
            "did nothing but wait, up to the time limit for waiting",
            "a long sleep, or a wait for a thread or a lock that is itself waiting.",
        ),
        Cap::Memory => (
            Fault::Memory,
            "needed more than the memory limit",
            "a list that keeps on growing, or one that holds every move of a huge tower. Is there \
             an endless loop that adds to it?",
        ),
        Cap::Output if attempt.printed.len() > CHATTY => (
            Fault::Output,
            "kept on printing, up to the output limit",
            "a print inside an endless loop or an endless recursion. What should end it?",
        ),
        Cap::Files => (
            Fault::Output,
            "kept on writing files, up to the limit for files",
            "a write inside an endless loop or an endless recursion. An answer needs no files.",
        ),
        Cap::Output => (
            Fault::Output,
            "kept on giving results, up to the output limit",
            "an endless loop that makes a move each time round. What should end it?",
        ),
    };
    let (amount, flag) = (caps.amount(cap), cap.flag());
    let story = format!("Your code {deed} ({amount}, set by {flag}), so it was stopped.");
    Flaw::new(fault, story).because(cause)
}
