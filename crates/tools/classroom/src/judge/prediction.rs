//! Judges a prediction: a text file with a line of `label: answer` for each question.

use crate::exercise::{Case, Mistake, Wanted};
use crate::form::{self, Form};
use crate::{Exercise, Fault, Outcome, text};

/// What a byte that is not UTF-8 may have been: an old Windows editor saves no-break spaces, curly
/// quotes, dashes, `×` and `²` that way. An answer is right if it is so with one of these.
const STAND_INS: [&str; 4] = [" ", "-", "*", "^2"];

/// Replaces a question's answer with its form and its digest.
pub fn seal(case: &mut Case) {
    if let Wanted::Lines { expect } = &case.wanted {
        let form = Form::of(expect);
        let digest = digest(&case.input, &form.readings(&case.input, expect)[0]);
        case.wanted = Wanted::Sealed { form, digest };
    }
}

pub fn judge(exercise: &Exercise, sheet: &str) -> Outcome {
    let sheets = STAND_INS.map(|mark| sheet.replace(char::REPLACEMENT_CHARACTER, mark));
    let fails = |case| {
        let failures: Option<Vec<_>> =
            sheets.iter().map(|it| failure(exercise, case, it)).collect();
        failures?.into_iter().next()
    };
    exercise.cases().find_map(fails).unwrap_or(Outcome::Passed)
}

fn failure(exercise: &Exercise, Case { input, wanted }: &Case, sheet: &str) -> Option<Outcome> {
    let Wanted::Sealed { form, digest: right } = wanted else {
        unreachable!("predictions are sealed")
    };
    let answers = answers_to(input, sheet);
    let Some(answer) = answers.first() else {
        let story =
            format!("\"{input}\" has no answer yet. Put one on its line, after \"{input}:\".");
        return Some(Outcome::failed(Fault::Unfinished, &story));
    };
    let read = |answer: &str| form.readings(input, answer);
    let readings = read(answer);
    if answers.iter().any(|other| read(other).first() != readings.first()) {
        let story = format!("\"{input}\" is answered more than once. Keep just one of the lines.");
        return Some(Outcome::failed(Fault::Unusable, &story));
    }
    let quoted = hanoi_text::quote(answer, 1);
    if readings.is_empty() {
        let story =
            format!("Your answer to \"{input}\" could not be read, so it may be right or wrong.");
        return Some(super::failure(Fault::Unusable, None, &[story, quoted, form.advice().into()]));
    }
    if readings.iter().any(|reading| digest(input, reading) == *right) {
        return None;
    }
    let is_given = |gives: &str| read(gives).first().is_some_and(|it| readings.contains(it));
    let shows = |mistake: &&Mistake| {
        mistake.input.as_ref().is_none_or(|label| label == input)
            && mistake.gives.as_deref().is_none_or(is_given)
    };
    let mistake = exercise.mistakes.iter().find(shows);
    // There are many ways to say a thing in words or symbols, and we know only one.
    let mut paragraphs = if *form == Form::Text && mistake.is_none() {
        let story = format!("Your answer to \"{input}\" is not the one expected.");
        vec![story, quoted, form.advice().into()]
    } else {
        vec![format!("Your answer to \"{input}\" is not right."), quoted]
    };
    paragraphs.extend(mistake.map(|mistake| format!("Likely cause: {}", mistake.cause)));
    Some(super::failure(Fault::Different, mistake, &paragraphs))
}

/// Each answer that the sheet gives under `label`: after it, or else on the lines below.
fn answers_to(label: &str, sheet: &str) -> Vec<String> {
    const SEPARATORS: [char; 3] = [':', '=', '：'];
    let lines: Vec<&str> =
        sheet.lines().map(|line| line.split('#').next().unwrap_or_default().trim()).collect();
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_label = |typed: &str| {
        let unnumbered = typed.trim_start_matches(|c: char| c.is_ascii_digit());
        [typed, unnumbered].iter().any(|typed| letters(typed) == letters(label))
    };
    let answer_at = |index: usize| {
        let (_, after) = lines[index].split_once(SEPARATORS).filter(|(it, _)| is_label(it))?;
        let below = lines[index + 1..].iter().take_while(|line| !line.contains(SEPARATORS));
        let below = below.map(|line| line.trim_start_matches("- ")).collect::<Vec<_>>().join(" ");
        let answer = [after, &below].into_iter().find(|it| form::says_something(it))?;
        Some(answer.trim().to_owned())
    };
    (0..lines.len()).filter_map(answer_at).collect()
}

fn digest(label: &str, answer: &str) -> String {
    text::digest(&format!("{label}:{answer}"))
}
