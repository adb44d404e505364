//! Finds what is wrong with an attempt at a case, and tells the student.

use anyhow::Result;

use super::flaw::Flaw;
use super::job::Job;
use super::program::Program;
use super::transcript::{self, Attempt, End};
use super::{calls, compare, recursion, rules, slips, trouble};
use crate::exercise::{Case, Mistake, Wanted};
use crate::{Failure, Fault, text};

/// The failure of an answer that Python cannot read, whatever the case.
pub fn refusal(job: Job, attempt: &Attempt) -> Option<Failure> {
    match &attempt.end {
        End::SyntaxError(error) => Some(trouble::python::reading(job, error)),
        _ => None,
    }
}

pub fn flaw(job: Job, case: &Case, attempt: &Attempt) -> Option<Flaw> {
    let results: Vec<&str> = attempt.results.iter().map(String::as_str).collect();
    trouble::running(job, attempt).or_else(|| match &case.wanted {
        Wanted::Moves(journey) => rules::flaw(job.exercise, journey, &results),
        Wanted::Lines { expect } if job.exercise.any_order => {
            compare::in_any_order(expect, &results)
        }
        Wanted::Lines { expect } => compare::in_order(expect, &results),
        Wanted::Unstated {} => None,
        Wanted::Sealed { .. } => unreachable!("only a prediction is sealed"),
    })
}

/// The failure of the case at `place`.
pub fn describe(program: &Program, place: usize, attempt: &Attempt, flaw: Flaw) -> Result<Failure> {
    let exercise = program.job.exercise;
    let case = exercise.cases().nth(place).expect("the place is that of a case");
    let mistake = exercise.mistakes.iter().find(|it| shows(it, case, attempt, flaw.fault));
    // Reaching the starter's gap is no misunderstanding, whichever case it happens in.
    let mistake = mistake.filter(|_| !attempt.reached_gap());

    let mut paragraphs = vec![format!("The first case that fails is {}.", case.input)];
    paragraphs.push(flaw.story.clone());
    if !attempt.printed.trim().is_empty() {
        let printed = hanoi_text::quote(&attempt.printed, 20);
        paragraphs.push(format!("Your code printed:\n\n{printed}"));
    }
    let evidence = evidence(program, case, attempt, flaw.fault)?;
    let is_explained = matches!(evidence, Some(Evidence::BaseCase(_)));
    paragraphs.extend(evidence.map(|(Evidence::BaseCase(text) | Evidence::Calls(text))| text));

    // A mistake that is known only by its case and its fault is a weaker sign than a slip.
    let cause = match (mistake, slips::spot(program.job, case, attempt, flaw.fault)) {
        (Some(Mistake { gives: Some(_), cause, .. }), _) => Some(cause.clone()),
        (_, Some(slip)) => Some(slip),
        (Some(mistake), _) if flaw.check_error.is_none() => Some(mistake.cause.clone()),
        _ if is_explained => None,
        _ => last_resort(program, place, case, attempt, &flaw)?,
    };
    paragraphs.extend(cause.map(|cause| format!("Likely cause: {cause}")));
    Ok(Failure {
        mistake: mistake.map(|mistake| mistake.name.clone()),
        case: Some(place),
        language: exercise.language,
        check_error: flaw.check_error.map(|error| format!("    {}\n\n{error}", case.input)),
        ..Failure::new(flaw.fault, &paragraphs)
    })
}

fn shows(mistake: &Mistake, case: &Case, attempt: &Attempt, fault: Fault) -> bool {
    let begins = |gives: &String| {
        let gives: Vec<String> = text::lines(gives).map(str::to_owned).collect();
        attempt.results.starts_with(&gives)
    };
    mistake.input.as_ref().is_none_or(|input| *input == case.input)
        && mistake.gives.as_ref().is_none_or(begins)
        && (mistake.faults.is_empty() || mistake.faults.contains(&fault))
}

/// What the answer's own calls show.
enum Evidence {
    BaseCase(String),
    Calls(String),
}

/// Tracing Rust takes a second build, so it is kept for what a missing base case leads to.
fn evidence(
    program: &Program,
    case: &Case,
    attempt: &Attempt,
    fault: Fault,
) -> Result<Option<Evidence>> {
    let error = attempt.error().and_then(|error| error.lines().last()).unwrap_or_default();
    let took_from_nothing = ["subtract with overflow", "index"].iter().any(|it| error.contains(it));
    if fault != Fault::Stack && !took_from_nothing {
        return Ok(None);
    }
    let Some(calls) = calls::of(program, case)? else { return Ok(None) };
    let first_calls = || calls.first_waiting().filter(|_| fault == Fault::Stack);
    Ok(calls.on_base_case().map(Evidence::BaseCase).or_else(|| first_calls().map(Evidence::Calls)))
}

/// A cause for what is neither a known mistake nor a common slip.
fn last_resort(
    program: &Program,
    place: usize,
    case: &Case,
    attempt: &Attempt,
    flaw: &Flaw,
) -> Result<Option<String>> {
    let exercise = program.job.exercise;
    if place > 0 && matches!(attempt.end, End::Finished { .. }) {
        let alone = transcript::attempts(&program.run(&[case])?);
        if self::flaw(program.job, case, &alone[0]).is_none() {
            return Ok(Some(slips::left_over(exercise.language).to_owned()));
        }
    }
    let is_idle = flaw.fault == Fault::Unfinished && attempt.results.is_empty();
    if is_idle && exercise.starter.contains("visit") {
        return Ok(Some("`visit` was never called, and only it makes a move.".to_owned()));
    }
    let example = &exercise.practice[exercise.example()];
    let is_ruled_out = flaw.presumes_recursion && !recursion::happens(program, example)?;
    Ok(flaw.cause.clone().filter(|_| !is_ruled_out))
}
