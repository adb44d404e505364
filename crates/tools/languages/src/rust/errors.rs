//! Rust's errors, in a beginner's words.

use hanoi_judge::{Clue, Fault, Flaw, Part, Stop, Trouble};
use hanoi_runner::{Cap, Ending, Run};
use hanoi_text::quote;

use super::compiler::COMPILER_CAPS;
use super::diagnostics::Diagnostics;

const SEE_THE_FIRST: &str = "Start with the first error, as the others may follow from it.";
const KEEP_THE_LINE: &str =
    "The check cannot call it. Keep the `pub fn` line exactly as the starter had it.";

pub fn explain(stop: &Stop) -> Option<Trouble> {
    match stop {
        Stop::Error(message) => Some(Trouble::Other(panicking(message))),
        Stop::Silent { ending: Ending::Capped(_), .. } => None,
        Stop::Silent { stderr, .. } if stderr.contains("memory allocation of") => {
            Some(Trouble::Capped(Cap::Memory))
        }
        _ => None,
    }
}

pub fn compiling(build: &Run) -> Flaw {
    let refusal = |story: String| Flaw::new(Fault::Compile, story);
    if let Ending::Capped(cap) = build.ending {
        return refusal(format!(
            "Your answer does not compile: the compiler was stopped at its limit of {}. Look for a \
             macro or a constant that never ends.",
            COMPILER_CAPS.amount(cap)
        ));
    }
    let Diagnostics { text, errors } = Diagnostics::of(build);
    let said = tidy(&text);
    let first_place = errors.iter().find_map(|error| error.places().last());
    let is_in_check = first_place.is_some_and(|it| tidy(&it.file_name).starts_with("checks/"));
    let (advice, said) = match errors.first().and_then(|error| own_advice(&error.message)) {
        _ if is_in_check => (KEEP_THE_LINE.to_owned(), said),
        Some(advice) => (advice, without_help(&said)),
        None => (SEE_THE_FIRST.to_owned(), said),
    };
    let said = quote(&said, 40);
    Flaw {
        check_error: is_in_check.then(|| said.replace("checks/check.rs", "check.rs")),
        ..refusal(format!("Your answer does not compile. {advice}")).with(Part::Code(said))
    }
}

fn panicking(message: &str) -> Flaw {
    let (advice, clue) = match message {
        _ if message.contains("not yet implemented") => {
            (" It reached a `todo!()`: put your code in its place.", Some(Clue::Gap))
        }
        _ if message.contains("subtract with overflow") => {
            (" A number that cannot be negative would have gone below 0.", Some(Clue::BaseCase))
        }
        _ if message.contains("with overflow") => (" A number grew too large for its type.", None),
        _ => ("", message.contains("index").then_some(Clue::BaseCase)),
    };
    let message = tidy(message);
    let quoted = quote(&message, 10);
    let story = format!("Your code panicked: it stopped with an error.{advice}");
    let is_in_check = message.starts_with("panicked at checks/");
    let check_error = is_in_check.then(|| quoted.replace("checks/", ""));
    Flaw { check_error, clue, ..Flaw::new(Fault::Panic, story).with(Part::Code(quoted)) }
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

    fn feedback(place: &str) -> String {
        let error = serde_json::json!({
            "message": "mismatched types",
            "level": "error",
            "spans": [{ "file_name": place, "line_start": 2, "column_start": 5, "is_primary": true }],
            "rendered": format!("error[E0308]: mismatched types\n --> {place}:2:5\n"),
        });
        let stderr = format!("{error}\r\n").into_bytes();
        let build =
            Run { ending: Ending::Exited(1), stdout: Vec::new(), stderr, has_read_input: false };
        compiling(&build).story.iter().map(Part::text).collect()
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
