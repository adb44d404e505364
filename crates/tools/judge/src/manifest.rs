//! Reads the two files that the languages share, `exercise.toml` and `task.md`, for one language.

use std::mem;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::{AnswerLanguage, Description, Kind, Value};

/// The part of a manifest that says which languages its exercise is for.
#[derive(Deserialize)]
pub struct Reach {
    pub kind: Kind,
    pub language: Option<String>,
}

impl Reach {
    pub fn of(manifest: &str) -> Result<Reach> {
        Ok(toml::from_str(manifest)?)
    }
}

/// One language among all that there are.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub language: AnswerLanguage,
    pub all: &'a [AnswerLanguage],
}

/// The one of `all` that a person means by `typed`.
pub fn language_named(typed: &str, all: &[AnswerLanguage]) -> Option<AnswerLanguage> {
    let lower = typed.trim().to_lowercase();
    all.iter()
        .copied()
        .find(|it| lower.trim_end_matches('3') == it.key() || lower == it.extension())
}

impl View<'_> {
    pub fn manifest(self, manifest: &str) -> Result<Description> {
        // The parser's own tree keeps each value's place, so an error can show its line.
        let mut table = DeTable::parse(manifest)?;
        self.narrow_table(table.get_mut());
        let description =
            Description::deserialize(Deserializer::from(table)).map_err(|mut error| {
                error.set_input(Some(manifest));
                error
            })?;
        Ok(Description { language: self.language.key(), ..description })
    }

    /// The lines of `task` that are for this language.
    pub fn task(self, task: &str) -> String {
        let mut is_wanted = true;
        let keep = |line: &&str| {
            let comment = line.trim().strip_prefix("<!--").and_then(|it| it.strip_suffix("-->"));
            match comment.map(|it| (it.trim(), language_named(it, self.all))) {
                Some(("all" | "both", _)) => is_wanted = true,
                Some((_, Some(marked))) => is_wanted = marked == self.language,
                _ => return is_wanted,
            }
            false
        };
        task.split_inclusive('\n').filter(keep).collect()
    }

    fn narrow_table(self, table: &mut DeTable) {
        for (key, mut value) in mem::take(table) {
            if !self.narrow(&mut value) {
                continue;
            }
            match (key.get_ref().as_ref(), value.get_ref().is_str()) {
                ("expect" | "gives", false) => {
                    let text = plain(value.get_ref()).map(|it| self.language.write(&it));
                    text.into_iter().for_each(|it| *value.get_mut() = DeValue::String(it.into()));
                }
                ("signature", true) => {
                    *value.get_mut() = DeValue::Array([value.clone()].into_iter().collect());
                }
                _ => {}
            }
            table.insert(key, value);
        }
    }

    /// Replaces each `{ rust = …, python = … }` with its part for this language. Returns false if
    /// the value is only for others.
    fn narrow(self, value: &mut Spanned<DeValue>) -> bool {
        match value.get_mut() {
            DeValue::Table(table) if self.is_choice(table) => {
                let Some(part) = table.remove(self.language.key().as_str()) else { return false };
                *value = part;
                return self.narrow(value);
            }
            DeValue::Table(table) => {
                let only = table.get("language").and_then(|it| it.get_ref().as_str());
                let only = only.and_then(|name| language_named(name, self.all));
                if only.is_some() {
                    table.remove("language");
                }
                self.narrow_table(table);
                return only.is_none_or(|only| only == self.language);
            }
            DeValue::Array(items) => {
                let kept = |mut item| self.narrow(&mut item).then_some(item);
                *items = items.iter().cloned().filter_map(kept).collect();
            }
            _ => {}
        }
        true
    }

    fn is_choice(self, table: &DeTable) -> bool {
        let is_language = |key: &str| self.all.iter().any(|it| it.key() == key);
        !table.is_empty() && table.keys().all(|key| is_language(key.get_ref()))
    }
}

/// A number, a truth value or a list that is written as TOML, and not in a string.
fn plain(toml: &DeValue) -> Option<Value> {
    Some(match toml {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(it) => {
            Value::Int(i128::from_str_radix(it.as_str(), it.radix()).ok()?.to_string())
        }
        // A check's result is compared as text, so the lecturer's digits must stay.
        DeValue::Float(number) => Value::Other(number.as_str().to_owned()),
        DeValue::Boolean(truth) => Value::Bool(*truth),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|it| plain(it.get_ref())).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}
