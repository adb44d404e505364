//! Small pieces of English.

use std::fmt::Display;

use crate::number::with_commas;

/// A number with its noun: `1 disk`, `1,023 moves`.
pub fn plural(number: impl Display, noun: &str) -> String {
    let number = with_commas(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

pub fn capitalise(sentence: &str) -> String {
    let mut chars = sentence.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
