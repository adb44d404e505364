//! Judges a prediction. An answer is called wrong only if all of it was understood.

mod form;
mod sheet;
mod tokens;

use anyhow::{Context, Result};

use crate::description::{Mistake, Wanted, Written};
use crate::{Description, Failure, Fault, Part, Report, Scope, text};
pub(crate) use form::Form;
use sheet::{Answer, LOST};

/// Reading an answer takes time in the square of its length.
const LONGEST: usize = 2000;
const WORKING: &str = "Put just the answer on its line. Working may follow a `#`.";

/// Replaces each question's answer with its form and its digest.
pub fn seal(description: &mut Description, solution: &str) -> Result<()> {
    let stated = answers(description, solution);
    for (label, Written { input, wanted }) in description.practice.iter_mut().enumerate() {
        let expect = match wanted {
            Wanted::Lines { expect } => expect.clone(),
            Wanted::Unstated {} => {
                let answer = stated.iter().find(|answer| answer.label == label);
                let missing = || format!("solution.txt has no answer to {input:?}");
                let answer = answer.with_context(missing)?;
                counted(answer, Form::of(answer.lines[0]), input)
            }
            _ => continue,
        };
        let form = Form::of(&expect);
        *wanted = Wanted::Sealed { form, digest: digest(input, &form.readings(input, &expect)[0]) };
    }
    Ok(())
}

pub fn judge(description: &Description, sheet: &str, scope: Scope) -> Report {
    let answers = answers(description, sheet);
    // Its label may be what was lost.
    let has_lost = sheet::lines(sheet).any(|line| line.contains(LOST));
    let (mut failures, mut passes) = (Vec::new(), Vec::new());
    for (place, question) in description.practice.iter().enumerate() {
        let own: Vec<&Answer> = answers.iter().filter(|it| it.label == place).collect();
        match failure(description, question, &own, has_lost) {
            Some(failure) => failures.push(failure),
            None => passes.push((place, Vec::new())),
        }
    }
    // One wrong answer settles a mark that is all or nothing, but not a share.
    let failure =
        failures.into_iter().min_by_key(|it| it.is_withheld() != (scope == Scope::Partial));
    Report { failure, passes }
}

fn failure(
    description: &Description,
    Written { input, wanted }: &Written,
    answers: &[&Answer],
    has_lost: bool,
) -> Option<Failure> {
    let Wanted::Sealed { form, digest: right } = wanted else {
        unreachable!("predictions are sealed")
    };
    let refusal = |fault, story: String| Some(Failure::new(fault, vec![Part::Words(story)]));
    let said: Vec<String> = answers.iter().map(|it| counted(it, *form, input)).collect();
    if said.iter().any(|it| it.contains(LOST)) || said.is_empty() && has_lost {
        let story = format!(
            "Your answer to \"{input}\" may be right or wrong, as the file is not UTF-8, and a \
             character could not be read. Save it again, as UTF-8."
        );
        return refusal(Fault::NotGraded, story);
    }
    let Some(first) = said.first() else {
        let story =
            format!("\"{input}\" has no answer yet. Put one on its line, after \"{input}:\".");
        return refusal(Fault::Unfinished, story);
    };

    let read = |it: &str| if it.len() > LONGEST { Vec::new() } else { form.readings(input, it) };
    let is_right = |answer: &str| read(answer).iter().any(|it| digest(input, it) == *right);
    let readings = read(first);
    if said[1..].iter().any(|other| read(other).first() != readings.first()) {
        let story = format!("\"{input}\" is answered more than once. Keep just one of the lines.");
        return refusal(Fault::Unusable, story);
    }
    if answers[0].plain > 0 && is_right(first) {
        return None;
    }

    let is_given = |gives: &str| read(gives).first().is_some_and(|it| readings.contains(it));
    let shows = |mistake: &&Mistake| {
        mistake.input.as_ref().is_none_or(|label| label == input)
            && mistake.gives.as_deref().is_none_or(is_given)
    };
    let mistake = description.mistakes.iter().find(shows);
    let whole = answers[0].lines.join("\n");
    let is_all_read = *first == answers[0].lines.join(" ");
    let is_known = mistake.is_some_and(|it| it.gives.is_some()) && is_all_read;
    let has_working = !is_known && (!is_all_read || form.parts(&whole).any(is_right));

    let quoted = Part::code(&whole, 8);
    if readings.is_empty() || has_working {
        let story =
            format!("Your answer to \"{input}\" could not be read, so it may be right or wrong.");
        let advice = Part::Words(if has_working { WORKING } else { form.advice() }.into());
        return Some(Failure::new(Fault::Unusable, vec![Part::Words(story), quoted, advice]));
    }
    // There are many ways to say a thing in words or symbols, and we know only one.
    let mut parts = if *form == Form::Text && mistake.is_none() {
        let story = format!("Your answer to \"{input}\" is not the one expected.");
        vec![Part::Words(story), quoted, Part::Words(form.advice().into())]
    } else {
        vec![Part::Words(format!("Your answer to \"{input}\" is not right.")), quoted]
    };
    parts.extend(mistake.map(|mistake| Part::Cause(mistake.cause.clone())));
    let mistake = mistake.map(|mistake| mistake.name.clone());
    Some(Failure { mistake, ..Failure::new(Fault::Different, parts) })
}

/// All the lines of `answer` as one, without any that is only a remark, such as "Thank you".
fn counted(answer: &Answer, form: Form, label: &str) -> String {
    let Some((first, below)) = answer.lines[..answer.plain].split_first() else {
        return answer.lines.join(" ");
    };
    let all = answer.lines[..answer.plain].join(" ");
    if all.len() > LONGEST || !form.readings(label, &all).is_empty() {
        return all;
    }
    let could_count = |line: &&&str| {
        line.contains(|c: char| c.is_ascii_digit())
            || [form, Form::Pegs].iter().any(|form| !form.readings(label, line).is_empty())
    };
    [first]
        .into_iter()
        .chain(below.iter().filter(could_count))
        .copied()
        .collect::<Vec<_>>()
        .join(" ")
}

fn answers<'a>(description: &Description, sheet: &'a str) -> Vec<Answer<'a>> {
    let labels: Vec<&str> = description.practice.iter().map(|it| it.input.as_str()).collect();
    sheet::answers(&labels, sheet)
}

fn digest(label: &str, answer: &str) -> String {
    text::digest(&format!("{label}:{answer}"))
}
