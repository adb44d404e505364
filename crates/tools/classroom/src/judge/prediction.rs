//! Judges a prediction. An answer is called wrong only if all of it was understood.

use anyhow::{Context, Result};

use super::sheet::{self, Answer};
use crate::exercise::{Case, Mistake, Wanted};
use crate::form::{self, Form};
use crate::{Exercise, Failure, Fault, text};

/// What is left of a byte that is not UTF-8.
const LOST: char = char::REPLACEMENT_CHARACTER;

const WORKING: &str = "Put just the answer on its line. Working may follow a `#`.";

/// Replaces each question's answer with its form and its digest.
pub fn seal(exercise: &mut Exercise) -> Result<()> {
    let seal = |case: &Case| {
        let expect = match &case.wanted {
            Wanted::Lines { expect } => expect.clone(),
            Wanted::Unstated {} => {
                let answer = answers(exercise, &case.input, &exercise.solution).into_iter().next();
                let missing = || format!("solution.txt has no answer to {:?}", case.input);
                answer.with_context(missing)?.first
            }
            _ => return Ok(case.clone()),
        };
        let form = Form::of(&expect);
        let digest = digest(&case.input, &form.readings(&case.input, &expect)[0]);
        Ok(Case { input: case.input.clone(), wanted: Wanted::Sealed { form, digest } })
    };
    exercise.practice = exercise.practice.iter().map(seal).collect::<Result<_>>()?;
    Ok(())
}

/// The text of a sheet. Stored hand-ins may be in Windows-1252, and must keep their marks. So that
/// reading is taken if more labels and sealed answers match with it.
pub fn read(exercise: &Exercise, bytes: &[u8]) -> String {
    let matches = |sheet: &str| {
        let found = exercise.cases().filter(|it| !answers(exercise, &it.input, sheet).is_empty());
        found
            .map(|case| 1 + usize::from(failure_in(exercise, case, sheet).is_none()))
            .sum::<usize>()
    };
    let (usual, old) = (hanoi_text::decode(bytes), hanoi_text::decode_windows_1252(bytes));
    if usual.contains(LOST) && matches(&old) > matches(&usual) { old } else { usual }
}

/// What is wrong with the answer to one question.
pub fn failure(exercise: &Exercise, case: &Case, sheet: &str) -> Option<Failure> {
    let failure = failure_in(exercise, case, sheet)?;
    let is_lost = match &answers(exercise, &case.input, sheet)[..] {
        // Its label may be what was lost.
        [] => sheet::lines(sheet).any(|line| line.contains(LOST)),
        answers => answers.iter().any(|answer| answer.whole.contains(LOST)),
    };
    let story = format!(
        "Your answer to \"{}\" may be right or wrong, as a character could not be read. Save the \
         file again, as UTF-8.",
        case.input
    );
    Some(if is_lost { Failure::new(Fault::Unusable, &[story]) } else { failure })
}

fn failure_in(exercise: &Exercise, Case { input, wanted }: &Case, sheet: &str) -> Option<Failure> {
    let Wanted::Sealed { form, digest: right } = wanted else {
        unreachable!("predictions are sealed")
    };
    let read = |answer: &str| form.readings(input, answer);
    let is_right = |answer: &str| read(answer).iter().any(|it| digest(input, it) == *right);

    let answers = answers(exercise, input, sheet);
    let mut given = answers.iter().filter(|answer| form::says_something(&answer.first));
    let Some(Answer { first, run_on, whole }) = given.next().or(answers.first()) else {
        let story =
            format!("\"{input}\" has no answer yet. Put one on its line, after \"{input}:\".");
        return Some(Failure::new(Fault::Unfinished, &[story]));
    };
    if given.any(|other| read(&other.first).first() != read(first).first()) {
        let story = format!("\"{input}\" is answered more than once. Keep just one of the lines.");
        return Some(Failure::new(Fault::Unusable, &[story]));
    }
    if form::says_something(first) && (is_right(first) || is_right(run_on)) {
        return None;
    }

    let readings = read(run_on);
    let is_given = |gives: &str| read(gives).first().is_some_and(|it| readings.contains(it));
    let shows = |mistake: &&Mistake| {
        mistake.input.as_ref().is_none_or(|label| label == input)
            && mistake.gives.as_deref().is_none_or(is_given)
    };
    let mistake = exercise.mistakes.iter().find(shows);
    let is_known =
        mistake.is_some_and(|it| it.gives.is_some()) && *run_on == whole.replace('\n', " ");
    let goes_on =
        whole.contains('\n') && first != run_on || !run_on.contains(whole.lines().last()?);
    let has_working = !is_known && (goes_on || form.parts(whole).any(is_right));

    let quoted = hanoi_text::quote(whole, 8);
    if readings.is_empty() || has_working {
        let story =
            format!("Your answer to \"{input}\" could not be read, so it may be right or wrong.");
        let advice = if has_working { WORKING } else { form.advice() };
        return Some(Failure::new(Fault::Unusable, &[story, quoted, advice.into()]));
    }
    // There are many ways to say a thing in words or symbols, and we know only one.
    let mut paragraphs = if *form == Form::Text && mistake.is_none() {
        let story = format!("Your answer to \"{input}\" is not the one expected.");
        vec![story, quoted, form.advice().into()]
    } else {
        vec![format!("Your answer to \"{input}\" is not right."), quoted]
    };
    paragraphs.extend(mistake.map(|mistake| format!("Likely cause: {}", mistake.cause)));
    let mistake = mistake.map(|mistake| mistake.name.clone());
    Some(Failure { mistake, ..Failure::new(Fault::Different, &paragraphs) })
}

fn answers(exercise: &Exercise, label: &str, sheet: &str) -> Vec<Answer> {
    let labels: Vec<&str> = exercise.cases().map(|case| case.input.as_str()).collect();
    sheet::answers_to(label, &labels, sheet)
}

fn digest(label: &str, answer: &str) -> String {
    text::digest(&format!("{label}:{answer}"))
}
