//! Recognises the slips that beginners make in any exercise.

use super::job::Job;
use super::transcript::{Attempt, End};
use crate::exercise::{Case, Wanted};
use crate::{AnswerLanguage, Fault};

/// The likely cause of a failed attempt, if it is one of them.
pub fn spot(job: Job, case: &Case, attempt: &Attempt, fault: Fault) -> Option<String> {
    let is_python = job.exercise.language == AnswerLanguage::Python;
    let cause = if has_printed_instead(case, attempt) {
        match job.exercise.starter.contains("visit") {
            true => "the moves were printed, and not given to `visit`. Only `visit` makes a move.",
            false => {
                "the result was printed, and not returned. The caller sees only what you return."
            }
        }
    } else if is_python && has_stray_none(case, attempt) {
        "a forgotten `return`. A function that ends without one gives `None`. Does every path \
         through yours return its result, even the one that makes the recursive call?"
    } else if is_python && has_stray_fraction(job, case, attempt, fault) {
        "`/` always gives a number with a decimal point. Divide with `//` to keep a whole number."
    } else if [Fault::Different, Fault::Panic].contains(&fault)
        && !attempt.reached_gap()
        && code(job).any(|code| code.contains('^'))
    {
        match is_python {
            true => "`^` is not a power: it is exclusive or. For 2 to the power n, write `2**n`.",
            false => {
                "`^` is not a power: it is exclusive or. For 2 to the power n, write `2u64.pow(n)`."
            }
        }
    } else {
        return None;
    };
    Some(cause.to_owned())
}

/// The cause of a case that passes by itself, but fails after others.
pub fn left_over(language: AnswerLanguage) -> &'static str {
    match language {
        AnswerLanguage::Rust => {
            "something is left over from an earlier case, as this one passes by itself. Look for a \
             `static` that keeps its value."
        }
        AnswerLanguage::Python => {
            "something is left over from an earlier case, as this one passes by itself. Look for a \
             global variable, or a default value such as `found=[]`, which all calls share."
        }
    }
}

fn has_printed_instead(case: &Case, attempt: &Attempt) -> bool {
    let printed = || attempt.printed.lines().map(str::trim);
    let is_none = attempt.results.iter().all(|result| result == "None");
    match &case.wanted {
        Wanted::Moves(journey) if matches!(attempt.end, End::Finished { .. }) => {
            let moves = printed().filter(|line| pegs_in(line) == 2).count();
            let is_short = attempt.results.len() < journey.shortest;
            moves > 0 && is_short && (is_none || moves + attempt.results.len() == journey.shortest)
        }
        Wanted::Lines { expect } if matches!(attempt.end, End::Finished { .. }) => {
            is_none && printed().any(|line| Some(line) == expect.lines().next().map(str::trim))
        }
        _ => false,
    }
}

fn pegs_in(line: &str) -> usize {
    let words = line.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| matches!(word.as_bytes(), [b'A'..=b'F'])).count()
}

fn has_stray_none(case: &Case, attempt: &Attempt) -> bool {
    let is_wanted = matches!(&case.wanted, Wanted::Lines { expect } if expect.contains("None"));
    let error = attempt.error().and_then(|error| error.lines().last());
    match error {
        Some(error) => error.contains("NoneType") && !error.contains("not supported between"),
        None => attempt.results == ["None"] && !is_wanted,
    }
}

/// Whether a case about whole numbers went wrong as a `/` would make it.
fn has_stray_fraction(job: Job, case: &Case, attempt: &Attempt, fault: Fault) -> bool {
    let is_whole = |text: &str| !text.contains('.');
    let wants_fraction = matches!(&case.wanted, Wanted::Lines { expect } if !is_whole(expect));
    let divides = code(job).any(|code| code.replace("//", "").contains('/'));
    let is_fraction = |result: &String| !is_whole(result) || result == "inf";
    let signs = ["float", "indices must be integers"];
    let shows = fault == Fault::Stack
        || attempt.results.iter().any(is_fraction)
        || attempt.error().is_some_and(|error| signs.iter().any(|sign| error.contains(sign)));
    divides && shows && is_whole(&case.input) && !wants_fraction
}

/// The parts of the answer that are outside strings and comments, near enough for a hint.
fn code<'a>(job: Job<'a>) -> impl Iterator<Item = &'a str> {
    let comment = if job.exercise.language == AnswerLanguage::Python { "#" } else { "//" };
    let lines = job.answer.split("\"\"\"").step_by(2).flat_map(str::lines);
    lines.flat_map(move |line| line.split(comment).next().unwrap_or_default().split('"').step_by(2))
}
