//! Recognises the slips that beginners make in any exercise.

use super::job::Job;
use super::transcript::{Attempt, End};
use crate::exercise::{Case, Wanted};
use crate::{Fault, Language};

/// The likely cause of a failed attempt, if it is one of them.
pub fn spot(job: Job, case: &Case, attempt: &Attempt, fault: Fault) -> Option<String> {
    let is_python = job.exercise.language == Language::Python;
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
    } else if is_python && has_stray_fraction(case, attempt) {
        "`/` always gives a number with a decimal point. Divide with `//` to keep a whole number."
    } else if [Fault::Different, Fault::Panic].contains(&fault)
        && !attempt.reached_gap()
        && has_caret(job.answer, job.exercise.language)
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
pub fn left_over(language: Language) -> &'static str {
    match language {
        Language::Rust => {
            "something is left over from an earlier case, as this one passes by itself. Look for a \
             `static` that keeps its value."
        }
        Language::Python => {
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

fn has_stray_fraction(case: &Case, attempt: &Attempt) -> bool {
    let (Wanted::Lines { expect }, [result]) = (&case.wanted, &attempt.results[..]) else {
        return false;
    };
    expect.trim().parse::<i128>().is_ok() && result.contains('.') && result.parse::<f64>().is_ok()
}

/// Whether there is a `^` outside strings and comments, near enough for a hint.
fn has_caret(answer: &str, language: Language) -> bool {
    let comment = if language == Language::Python { "#" } else { "//" };
    let mut lines = answer.split("\"\"\"").step_by(2).flat_map(str::lines);
    lines.any(|line| {
        let code = line.split(comment).next().unwrap_or_default();
        code.split('"').step_by(2).any(|outside| outside.contains('^'))
    })
}
