//! Finds what is wrong with an attempt at a case, and tells the student.

use anyhow::Result;

use crate::description::Mistake;
use crate::exercise::{Case, Right};
use crate::transcript::Attempt;
use crate::{
    Clue, Exercise, Failure, Fault, Flaw, Job, Mode, Part, Slip, Symptoms, Value, calls, compare,
    recursion, rules, trouble,
};

/// `result` is that of `attempt`.
pub fn flaw(job: Job, case: &Case, attempt: &Attempt, result: &[Value]) -> Option<Flaw> {
    if let Some(stop) = &attempt.stop {
        return Some(trouble::flaw(job, stop, &attempt.printed));
    }
    let wrong = match &case.right {
        Right::Moves(journey) => rules::flaw(job.exercise, journey, result),
        Right::Values(right) => compare::result(job.exercise, case, right, result),
        Right::Anything => None,
    };
    wrong.or_else(|| compare::kept(job.exercise, case, &attempt.kept))
}

/// The failure of the case at `place`, with all that is known of it.
pub fn describe(job: Job, place: usize, attempt: &Attempt, mut flaw: Flaw) -> Result<Failure> {
    let case = &job.exercise.cases[place];
    let result = attempt.result(case);
    let slip = slip(job, case, attempt, &result, &flaw);
    let mistake = known_mistake(job.exercise, case, &result, &flaw)
        .filter(|_| !matches!(slip, Some(Slip::Seen(_))));
    // A mistake that is known only by its case and its fault is a weaker sign than a slip.
    let mut cause = match (mistake, slip) {
        (Some(Mistake { gives: Some(_), cause, .. }), _) => Some(cause.clone()),
        (_, Some(Slip::Seen(slip) | Slip::Suspected(slip))) => Some(slip.to_owned()),
        (Some(mistake), _) if flaw.check_error.is_none() => Some(mistake.cause.clone()),
        _ => None,
    };

    // Tracing can take a second build, so it is kept for where it has something to add.
    let is_mystery = matches!(flaw.fault, Fault::Different | Fault::Panic)
        && cause.is_none()
        && flaw.clue.is_none()
        && flaw.check_error.is_none();
    let is_worth_it = is_mystery || flaw.clue == Some(Clue::BaseCase);
    let calls = if is_worth_it { calls::of(job, place)? } else { None };
    let finding = calls.as_ref().and_then(calls::Calls::finding);
    if cause.is_none() && finding.is_none() {
        cause = last_resort(job, place, attempt, &result, &flaw)?;
    }

    flaw.story.insert(0, Part::Case(case.input.clone()));
    if !attempt.printed.trim().is_empty() {
        flaw.story
            .extend([Part::Words("Your code printed:".into()), Part::code(&attempt.printed, 20)]);
    }
    let first_calls = || calls.filter(|_| flaw.fault == Fault::Stack)?.first_waiting();
    flaw.story.extend(finding.or_else(first_calls).into_iter().flatten());
    flaw.story.extend(cause.map(Part::Cause));
    flaw.check_error = flaw.check_error.map(|error| format!("    {}\n\n{error}", case.input));
    let mistake = mistake.map(|mistake| mistake.name.clone());
    Ok(Failure { mistake, case: Some(place), ..flaw.failure(job.exercise) })
}

/// The failure of a marking case. Its run held other such cases, so it has none of the answer's words.
pub fn hidden(exercise: &Exercise, place: usize, result: &[Value], flaw: &Flaw) -> Failure {
    let case = &exercise.cases[place];
    let mistake = known_mistake(exercise, case, result, flaw);
    let label = exercise.language.label(flaw.fault);
    let story = format!(
        "Your answer passes every practice case, but not one of those for marking ({label}). What \
         it gave or printed there is not shown."
    );
    let mut flaw = Flaw::new(flaw.fault, story).with(Part::Case(case.input.clone()));
    flaw.story.extend(mistake.map(|mistake| Part::Cause(mistake.cause.clone())));
    let mistake = mistake.map(|mistake| mistake.name.clone());
    Failure { mistake, is_in_marking: true, ..flaw.failure(exercise) }
}

fn known_mistake<'a>(
    exercise: &'a Exercise,
    case: &Case,
    result: &[Value],
    flaw: &Flaw,
) -> Option<&'a Mistake> {
    let is_near = |(one, other): (&Value, &Value)| one.is_near(other, exercise.tolerance);
    let mut known = exercise.mistakes.iter().zip(&exercise.signs);
    let found = known.find(|(mistake, signs)| {
        signs.input.as_ref().is_none_or(|input| *input == case.input)
            && signs.gives.len() <= result.len()
            && signs.gives.iter().zip(result).all(is_near)
            && (mistake.faults.is_empty() || mistake.faults.contains(&flaw.fault))
    });
    found.map(|it| it.0).filter(|_| !flaw.is_explained())
}

/// The likely cause, if it is a slip that beginners make in any exercise.
fn slip(job: Job, case: &Case, attempt: &Attempt, result: &[Value], flaw: &Flaw) -> Option<Slip> {
    let write = |values: &[Value]| {
        values.iter().map(|it| job.exercise.language.write(it)).collect::<Vec<_>>().join("\n")
    };
    let right = if let Right::Values(right) = &case.right { write(right) } else { String::new() };
    if attempt.stop.is_none() && has_printed_instead(case, &attempt.printed, result, &right) {
        return Some(Slip::Suspected(match job.exercise.starter.contains("visit") {
            true => "the moves were printed, and not given to `visit`. Only `visit` makes a move.",
            false => {
                "the result was printed, and not returned. The caller sees only what you return."
            }
        }));
    }
    let symptoms = Symptoms {
        answer: job.answer,
        input: &case.input,
        fault: flaw.fault,
        right: &right,
        given: &write(result),
        error: attempt.error(),
    };
    job.exercise.language.slip(&symptoms).filter(|_| !flaw.is_explained())
}

fn has_printed_instead(case: &Case, printed: &str, result: &[Value], right: &str) -> bool {
    let is_none = result.iter().all(|value| value.to_string() == "None");
    let Right::Moves(journey) = &case.right else {
        let right = right.lines().next().map(|line| line.trim_matches('"'));
        return is_none && printed.lines().any(|line| Some(line.trim()) == right);
    };
    let is_peg = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'F']);
    let pegs_in = |line: &str| line.split(|c: char| !c.is_alphanumeric()).filter(is_peg).count();
    let moves = printed.lines().filter(|line| pegs_in(line) == 2).count();
    let is_short = result.len() < journey.shortest;
    moves > 0 && is_short && (is_none || moves + result.len() == journey.shortest)
}

/// A cause for what is neither a known mistake nor a common slip.
fn last_resort(
    job: Job,
    place: usize,
    attempt: &Attempt,
    result: &[Value],
    flaw: &Flaw,
) -> Result<Option<String>> {
    let (exercise, case) = (job.exercise, &job.exercise.cases[place]);
    if place > 0 && attempt.stop.is_none() {
        let alone = job.attempts(Mode::Plain, &[case], job.caps)?;
        if alone.iter().any(|it| self::flaw(job, case, it, &it.result(case)).is_none()) {
            return Ok(Some(format!(
                "something is left over from an earlier case, as this one passes by itself. Look \
                 for {}.",
                exercise.language.lasting_values()
            )));
        }
    }
    if flaw.fault == Fault::Unfinished && result.is_empty() && exercise.starter.contains("visit") {
        return Ok(Some("`visit` was never called, and only it makes a move.".to_owned()));
    }
    let is_ruled_out = flaw.clue == Some(Clue::IfRecursive) && !recursion::happens(job)?;
    Ok(flaw.cause.clone().filter(|_| !is_ruled_out))
}
