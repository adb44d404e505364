//! Reads the two files that the languages share, `exercise.toml` and `task.md`, for one language.

use std::mem;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::exercise::Wanted;
use crate::{AnswerLanguage, Exercise, Kind, values};

/// The part of a manifest that says which languages its exercise is for.
#[derive(Deserialize)]
pub struct Scope {
    pub kind: Kind,
    pub language: Option<AnswerLanguage>,
}

pub fn read(manifest: &str, language: AnswerLanguage) -> Result<Exercise> {
    // The parser's own tree keeps each value's place, so an error can show its line.
    let mut table = DeTable::parse(manifest)?;
    narrow_table(table.get_mut(), language);
    let mut exercise = Exercise::deserialize(Deserializer::from(table)).map_err(|mut error| {
        error.set_input(Some(manifest));
        error
    })?;
    exercise.language = language;
    if language == AnswerLanguage::Python && exercise.kind != Kind::Predict {
        write_as_python(&mut exercise);
    }
    Ok(exercise)
}

/// The lines of `task` that are for `language`.
pub fn task(task: &str, language: AnswerLanguage) -> String {
    let mut is_wanted = true;
    let keep = |line: &&str| {
        let comment = line.trim().strip_prefix("<!--").and_then(|it| it.strip_suffix("-->"));
        match comment.map(|it| (it.trim(), it.parse::<AnswerLanguage>())) {
            Some(("both", _)) => is_wanted = true,
            Some((_, Ok(marked))) => is_wanted = marked == language,
            _ => return is_wanted,
        }
        false
    };
    task.split_inclusive('\n').filter(keep).collect()
}

fn narrow_table(table: &mut DeTable, language: AnswerLanguage) {
    for (key, mut value) in mem::take(table) {
        if narrow(&mut value, language) {
            if ["expect", "gives"].contains(&key.get_ref().as_ref()) {
                write_out(value.get_mut(), language);
            }
            table.insert(key, value);
        }
    }
}

/// Replaces each `{ rust = …, python = … }` with its part for `language`. Returns false if the
/// value is only for the other language.
fn narrow(value: &mut Spanned<DeValue>, language: AnswerLanguage) -> bool {
    match value.get_mut() {
        DeValue::Table(table) if is_choice(table) => {
            let Some(part) = table.remove(language.key().as_str()) else { return false };
            *value = part;
            return narrow(value, language);
        }
        DeValue::Table(table) => {
            let only = table.get("language").and_then(|it| it.get_ref().as_str()?.parse().ok());
            if only.is_some() {
                table.remove("language");
            }
            narrow_table(table, language);
            return only != Some(language.other());
        }
        DeValue::Array(items) => {
            let kept = |mut item| narrow(&mut item, language).then_some(item);
            *items = items.iter().cloned().filter_map(kept).collect();
        }
        _ => {}
    }
    true
}

fn is_choice(table: &DeTable) -> bool {
    let is_language = |key: &str| AnswerLanguage::ALL.iter().any(|it| it.key() == key);
    !table.is_empty() && table.keys().all(|key| is_language(key.get_ref()))
}

/// Turns a number, a truth value or a list into the text that an answer gives for it.
fn write_out(value: &mut DeValue, language: AnswerLanguage) {
    if let Some(text) = written(value, language).filter(|_| !value.is_str()) {
        *value = DeValue::String(text.into());
    }
}

fn written(value: &DeValue, language: AnswerLanguage) -> Option<String> {
    Some(match value {
        DeValue::String(text) => format!("{text:?}"),
        DeValue::Integer(it) => i128::from_str_radix(it.as_str(), it.radix()).ok()?.to_string(),
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(truth) if language == AnswerLanguage::Python => {
            hanoi_text::capitalise(&truth.to_string())
        }
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| written(item.get_ref(), language));
            format!("[{}]", items.collect::<Option<Vec<_>>>()?.join(", "))
        }
        _ => return None,
    })
}

fn write_as_python(exercise: &mut Exercise) {
    for case in exercise.practice.iter_mut().chain(&mut exercise.marking) {
        case.input = values::python_call(&case.input);
        if let Wanted::Lines { expect } = &mut case.wanted {
            *expect = values::without_some(expect);
        }
    }
    for mistake in &mut exercise.mistakes {
        mistake.input = mistake.input.as_deref().map(values::python_call);
        mistake.gives = mistake.gives.as_deref().map(values::without_some);
    }
}
