//! Finds a move that has gone wrong in one of its fields: `Move disk NaN from A to D`.

use crate::pegs::Pegs;
use crate::token::{NOTHINGS, Token, holds, is_letter, same, tokens};
use crate::wording::{Layout, Wording};

/// Whether `text` holds a move's wording, with a field that makes no sense. Above the first move,
/// a heading or a legend can have that wording too, so it takes more to tell.
pub fn has_slip(text: &str, wording: &Wording, pegs: &Pegs, is_above: bool) -> bool {
    let is_number = |name: &str| name.parse::<i64>().is_ok();
    let is_akin = |name: &&str| is_number(name) == is_number(&pegs.names[0]);
    let is_known = |name: &&str| pegs.get(name).is_some();
    let is_like_peg = |name: &&str| {
        is_known(name)
            || is_akin(name) && (is_number(name) || is_letter(name))
            || holds(&NOTHINGS, name)
    };
    let is_slip = |Token { at, text: first, .. }| {
        let Some(found) = wording.read_loosely(text, at) else { return false };
        let names: Vec<&str> =
            found.from.into_iter().chain([found.to]).map(|name| &text[name]).collect();
        let is_blank = names.iter().all(|name| name.is_empty());
        let (has_peg, are_like_pegs) = (names.iter().any(is_known), names.iter().all(is_like_peg));
        let (starts_line, ends_well) =
            (text[..at].trim_end().is_empty(), wording.ends_well(text, found.end));
        let is_slip = match wording.words().next() {
            Some(word) if wording.parts[0].is_word() && !same(word, first) => false,
            Some(_) => has_peg || found.number.is_some() || are_like_pegs,
            // With no words to go by, it is the names that have to look like those of a move.
            None if wording.is_bare() => {
                starts_line && ends_well && are_like_pegs && !names.contains(&"")
            }
            None => {
                ends_well
                    && (are_like_pegs && !is_blank
                        || has_peg && !is_above && names.iter().all(is_akin))
            }
        };
        is_slip && wording.read(text, at, &pegs.names).is_none()
    };
    tokens(text)
        .take(if wording.layout == Layout::StartsLine { 1 } else { usize::MAX })
        .any(is_slip)
}
