//! Says, in a beginner's words, why an answer gave no result.

use hanoi_caps::{Cap, Caps, Ending};

use crate::{Clue, Fault, Flaw, Job, Stop};

/// With this many bytes of prints, the printing is worth a mention.
const CHATTY: usize = 16 << 10;

/// What a language makes of a [`Stop`].
pub enum Trouble {
    Capped(Cap),
    /// With what to call that.
    TooDeep(&'static str),
    Other(Flaw),
}

impl Trouble {
    pub const OVERFLOW: Trouble = Trouble::TooDeep(
        "Your code overflowed the stack: too many calls were waiting for other calls to return.",
    );
}

pub fn flaw(job: Job, stop: &Stop, printed: &str) -> Flaw {
    match job.exercise.language.explain(stop).unwrap_or_else(|| in_any_language(stop)) {
        Trouble::Capped(cap) => capped(cap, printed, job.caps),
        Trouble::TooDeep(story) => {
            let cause = "a recursion that is endless, or just too deep. Does every call get closer \
                         to a base case, and how many calls does it take to get there?";
            Flaw { clue: Some(Clue::BaseCase), ..Flaw::new(Fault::Stack, story).because(cause) }
        }
        Trouble::Other(flaw) => flaw,
    }
}

fn in_any_language(stop: &Stop) -> Trouble {
    let story = match stop {
        Stop::Silent { ending: Ending::Capped(cap), .. } => return Trouble::Capped(*cap),
        Stop::Silent { ending: Ending::StackOverflow, .. } => return Trouble::OVERFLOW,
        Stop::Silent { ending: Ending::Exited(code), .. } => format!(
            "Your code ended the program, with exit code {code}, before it had given its result. \
             Return from the function instead."
        ),
        _ => "Your code crashed before it had given its result.".to_owned(),
    };
    Trouble::Other(Flaw::new(Fault::Exit, story))
}

fn capped(cap: Cap, printed: &str, caps: &Caps) -> Flaw {
    let (fault, deed, cause) = match cap {
        Cap::Time if printed.len() > CHATTY => (
            Fault::Time,
            "was still running, and printing, at the time limit",
            "a print inside an endless loop, or one that is given far too much to write. Take \
             your prints out, and try again.",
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
        Cap::Output if printed.len() > CHATTY => (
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
    let origin = if Caps::HAVE_FLAGS { format!(", set by {}", cap.flag()) } else { String::new() };
    let story = format!("Your code {deed} ({}{origin}), so it was stopped.", caps.amount(cap));
    // Making the text for a print can take all of a right answer's time.
    let clue = (cap == Cap::Time && printed.len() > CHATTY).then_some(Clue::Sure);
    Flaw { clue, ..Flaw::new(fault, story).because(cause) }
}
