//! Takes off what a missing space has stuck to the names of pegs: the `nach` of `Anach C`.

use crate::token::{commonest, holds};

pub fn share_name(moves: &[[&str; 2]]) -> bool {
    let seconds: Vec<&str> = moves.iter().map(|names| names[1]).collect();
    moves.iter().any(|names| holds(&seconds, names[0]))
}

/// Strips each column, if they then have a name in common and had none before.
pub fn strip<'a>(moves: &mut Vec<[&'a str; 2]>) -> [[&'a str; 2]; 2] {
    let affixes = [0, 1].map(|side| common(&commonest(moves.iter().map(|names| names[side]))));
    let bare = |name: &'a str, [front, back]: [&str; 2]| {
        name.get(front.len()..name.len() - back.len()).unwrap_or(name)
    };
    let stripped: Vec<_> =
        moves.iter().map(|[a, b]| [bare(a, affixes[0]), bare(b, affixes[1])]).collect();
    if share_name(moves) || !share_name(&stripped) {
        return Default::default();
    }
    *moves = stripped;
    affixes
}

/// What all of two or three names start with, and what they all end with.
fn common<'a>(names: &[&'a str]) -> [&'a str; 2] {
    let ([first, _] | [first, _, _]) = *names else { return ["", ""] };
    let cuts = || first.char_indices().map(|(at, _)| first.split_at(at));
    let front = cuts().rfind(|(front, _)| names.iter().all(|name| name.starts_with(front)));
    let back = cuts().find(|(_, back)| names.iter().all(|name| name.ends_with(back)));
    [front.map_or("", |cut| cut.0), back.map_or("", |cut| cut.1)]
}
