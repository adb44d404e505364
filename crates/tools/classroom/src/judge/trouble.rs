//! Says, in a beginner's words, why an answer gave no result.

use hanoi_runner::{Cap, Caps, Ending, Run};

use super::Flaw;
use super::compiler::{self, COMPILER_CAPS};
use super::transcript::Attempt;
use crate::Fault;

/// With this many bytes of prints, the printing is worth a mention.
const CHATTY: usize = 16 << 10;

pub fn compiling(build: &Run) -> String {
    if let Ending::Capped(cap) = build.ending {
        return format!(
            "Your answer does not compile: the compiler was stopped at its limit of {}. Look for a \
             macro or a constant that never ends.",
            COMPILER_CAPS.amount(cap)
        );
    }
    let said = tidy(&compiler::said(build));
    let first_place = said.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
    let advice = if first_place.is_some_and(|place| place.starts_with("checks")) {
        "The check cannot call it. Keep the `pub fn` line exactly as the starter had it."
    } else {
        "Start with the first error, as the others may follow from it."
    };
    format!("Your answer does not compile. {advice}\n\n{}", hanoi_text::quote(&said, 40))
}

/// Why `attempt` did not finish.
pub fn running(attempt: &Attempt, run: &Run, caps: &Caps) -> Flaw {
    let stderr = String::from_utf8_lossy(&run.stderr);
    if let Some(message) = attempt.panic {
        let advice = match message {
            _ if attempt.reached_todo() => " It reached a `todo!()`: put your code in its place.",
            _ if message.contains("subtract with overflow") => {
                " A number that cannot be negative would have gone below 0."
            }
            _ if message.contains("with overflow") => " A number grew too large for its type.",
            _ => "",
        };
        let message = hanoi_text::quote(&tidy(message), 10);
        let story = format!("Your code panicked: it stopped with an error.{advice}\n\n{message}");
        return Flaw::new(Fault::Panic, story);
    }
    match &run.ending {
        Ending::Capped(cap) => capped(*cap, attempt, caps),
        _ if stderr.contains("memory allocation of") => capped(Cap::Memory, attempt, caps),
        Ending::StackOverflow => Flaw {
            fault: Fault::Stack,
            story: "Your code overflowed the stack: too many calls were waiting for other calls \
                    to return."
                .into(),
            cause: Some(
                "a recursion that is endless, or just too deep. Does every call get closer to a \
                 base case, and how many calls does it take to get there?"
                    .into(),
            ),
        },
        Ending::Exited(code) => Flaw::new(
            Fault::Exit,
            format!(
                "Your code ended the program, with exit code {code}, before it had given its \
                 result. Return from the function instead."
            ),
        ),
        _ => Flaw::new(Fault::Exit, "Your code crashed before it had given its result."),
    }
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
             a `push` inside an endless loop?",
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
    Flaw { fault, story, cause: Some(cause.into()) }
}

/// The compiler names the answer by way of the file that includes it.
fn tidy(message: &str) -> String {
    message.replace("checks/../", "").replace("checks\\../", "")
}
