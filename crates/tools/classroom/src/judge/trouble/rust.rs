//! Rust's errors, in a beginner's words.

use hanoi_runner::{Ending, Run};
use hanoi_text::quote;

use crate::judge::compiler::{self, COMPILER_CAPS};
use crate::judge::flaw::Flaw;
use crate::judge::job::Job;
use crate::{Failure, Fault, Outcome};

const SEE_THE_FIRST: &str = "Start with the first error, as the others may follow from it.";
const KEEP_THE_LINE: &str =
    "The check cannot call it. Keep the `pub fn` line exactly as the starter had it.";

pub fn compiling(job: Job, build: &Run) -> Failure {
    let refusal = |story: String| Failure::new(Fault::Compile, &[story]);
    if let Ending::Capped(cap) = build.ending {
        return refusal(format!(
            "Your answer does not compile: the compiler was stopped at its limit of {}. Look for a \
             macro or a constant that never ends.",
            COMPILER_CAPS.amount(cap)
        ));
    }
    let is_python = job.answer.lines().any(|line| line.starts_with("def "));
    if is_python && let Outcome::Failed(failure) = job.exercise.in_wrong_language() {
        return failure;
    }
    let said = tidy(&compiler::said(build));
    let first_place = said.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
    let is_in_check = first_place.is_some_and(|place| place.starts_with("checks/"));
    let (advice, said) = match own_advice(said.lines().next().unwrap_or_default()) {
        _ if is_in_check => (KEEP_THE_LINE.to_owned(), said),
        Some(advice) => (advice, without_help(&said)),
        None => (SEE_THE_FIRST.to_owned(), said),
    };
    let said = quote(&said, 40);
    Failure {
        check_error: is_in_check.then(|| said.replace("checks/check.rs", "check.rs")),
        ..refusal(format!("Your answer does not compile. {advice}\n\n{said}"))
    }
}

pub fn panicking(message: &str) -> Flaw {
    let advice = match message {
        _ if message.contains("not yet implemented") => {
            " It reached a `todo!()`: put your code in its place."
        }
        _ if message.contains("subtract with overflow") => {
            " A number that cannot be negative would have gone below 0."
        }
        _ if message.contains("with overflow") => " A number grew too large for its type.",
        _ => "",
    };
    let message = tidy(message);
    let quoted = quote(&message, 10);
    let story = format!("Your code panicked: it stopped with an error.{advice}\n\n{quoted}");
    let is_in_check = message.starts_with("panicked at checks/");
    let check_error = is_in_check.then(|| quoted.replace("checks/", ""));
    Flaw { check_error, ..Flaw::new(Fault::Panic, story) }
}

/// For the errors where the compiler's own help leads a beginner astray.
fn own_advice(error: &str) -> Option<String> {
    let name = error.split('`').nth(1)?;
    let advice = match name {
        "A" | "B" | "C" | "D" if error.contains("cannot find value") => {
            return Some(format!("A peg is written with its type: `Peg::{name}`."));
        }
        "top" | "peek" if error.contains("no method named") => {
            "To look at the last item of a vector, and leave it there, use `last()`."
        }
        "disk" if error.contains("cannot find value") => {
            "In `Move { disk, … }`, the bare word needs a variable called `disk`. Say which disk \
             it is, as in `disk: disks`."
        }
        _ if error.contains("recursion limit while instantiating") => {
            "In a recursive call, pass `visit`, and not `&mut visit`. It is a reference already, \
             and each `&mut` makes a new type, without end."
        }
        _ => return None,
    };
    Some(advice.to_owned())
}

/// The first error, up to the compiler's help.
fn without_help(said: &str) -> String {
    let is_error = |line: &&str| !line.is_empty() && !line.starts_with("help:");
    let lines = said.lines().take_while(is_error).take_while(|line| !line.starts_with("note:"));
    let lines: Vec<&str> = lines.map(|line| line.split(" help: ").next().unwrap_or(line)).collect();
    lines.join("\n").trim_end_matches([' ', '|']).to_owned()
}

/// The compiler names the answer by way of the file that includes it, with either kind of slash.
fn tidy(message: &str) -> String {
    let slashes =
        [("checks\\", "checks/"), ("..\\answers", "../answers"), ("answers\\", "answers/")];
    let message =
        slashes.iter().fold(message.to_owned(), |text, (old, new)| text.replace(old, new));
    message.replace("checks/../", "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{CAPS, Judge};
    use crate::{AnswerLanguage, Folder};

    fn feedback(place: &str) -> String {
        let folders = Folder::built_in();
        let folder = folders.iter().find(|folder| folder.name() == "pull-out").unwrap();
        let (exercise, judge) = (folder.load(AnswerLanguage::Rust).unwrap(), Judge::new(CAPS));
        let stderr = format!("error[E0308]: mismatched types\r\n --> {place}:2:5\r\n").into_bytes();
        let build =
            Run { ending: Ending::Exited(1), stdout: Vec::new(), stderr, has_read_input: false };
        compiling(judge.job(&exercise, "", &|| false), &build).feedback
    }

    #[test]
    fn an_error_is_placed_whichever_way_the_slashes_lean() {
        for place in
            [r"checks\..\answers\x.rs", r"checks\../answers/x.rs", "checks/../answers/x.rs"]
        {
            let said = feedback(place);
            assert!(said.contains(SEE_THE_FIRST) && said.contains("--> answers/x.rs:2"), "{said}");
        }
        assert!(feedback(r"checks\check.rs").contains(KEEP_THE_LINE));
    }
}
