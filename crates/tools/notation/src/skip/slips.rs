//! Finds a move that has gone wrong in one of its fields: `Move disk NaN from A to D`.

use crate::cues::{cue, is_link};
use crate::pegs::Pegs;
use crate::token::{is_letter, same, tokens};
use crate::wording::{Layout, LooseMatch, Part, Wording};

/// What programs print in place of a value that they do not have.
const NOTHINGS: [&str; 6] = ["none", "null", "nil", "undefined", "nan", "?"];

/// Whether `text` holds a move's wording, with a field that makes no sense. Above the first move,
/// a heading or a legend can have that wording too, so it takes more to tell.
pub fn has_slip(text: &str, wording: &Wording, pegs: &Pegs, is_above: bool) -> bool {
    let places = if wording.layout == Layout::StartsLine { 1 } else { usize::MAX };
    tokens(text).take(places).any(|token| {
        let found = wording.read_loosely(text, token.at);
        wording.read(text, token.at, &pegs.names).is_none()
            && found.is_some_and(|found| is_slip(text, token.at, found, wording, pegs, is_above))
    })
}

fn is_slip(
    text: &str,
    at: usize,
    found: LooseMatch,
    wording: &Wording,
    pegs: &Pegs,
    is_above: bool,
) -> bool {
    let names: Vec<&str> =
        found.from.into_iter().chain([found.to]).map(|name| &text[name]).collect();
    let is_number =
        |name: &str| name.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let is_known = |name: &&str| pegs.get(name).is_some();
    let is_akin = |name: &&str| match tokens(name).last() {
        Some(last) => last.is_name() && is_number(name) == is_number(&pegs.names[0]),
        None => !wording.is_bare(),
    };
    let is_like_peg = |name: &&str| {
        is_known(name)
            || is_akin(name) && (is_number(name) || is_letter(name))
            || NOTHINGS.iter().any(|nothing| same(nothing, name))
    };
    let (are_akin, are_like_pegs) = (names.iter().all(is_akin), names.iter().all(is_like_peg));
    let has_peg = names.iter().any(is_known) || names.len() == 1;
    let (starts_line, ends_well) =
        (text[..at].trim_end().is_empty(), wording.ends_well(text, found.end));
    let has_disk = wording.parts.contains(&Part::Disk);
    // A heading has a word where the moves have their disk.
    let is_in_place = !is_above && starts_line && ends_well && found.number.is_some() == has_disk;
    if !wording.is_wordless() {
        return has_peg || found.number.is_some() || are_like_pegs || is_in_place;
    }
    // With no words to go by, it is the names that have to look like those of a move.
    let has_disk = has_disk && !wording.is_bare();
    let has_arrow = wording.literals().any(|mark| is_link(cue(mark)));
    let stands_apart =
        starts_line && !wording.parts.contains(&Part::Joint) && !wording.is_periodic();
    ends_well
        && (are_like_pegs && (stands_apart || !wording.is_bare())
            || are_akin
                && has_peg
                && (has_disk || !is_above && (stands_apart || !wording.is_bare()))
            || is_in_place && (has_disk || has_arrow && (has_peg || are_akin)))
}
