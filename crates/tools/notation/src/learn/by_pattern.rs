//! With a pattern from the user, only the names of the pegs are left to learn.

use std::ops::Range;

use super::Style;
use super::names::commonest;
use crate::Pattern;
use crate::token::{Kind, token_at};
use crate::wording::{Fields, Part, Wording};

pub fn from_pattern(text: &str, Pattern(wording): &Pattern) -> Option<Style> {
    let found = matches(text, wording);
    let source = |fields: &Fields| Some(&text[fields.from.clone()?]);
    let sources = commonest(found.iter().filter_map(source));
    // A name at the end of a pattern has nothing to stop it, so it was cut at its first token.
    let in_full = |cut: Range<usize>| {
        let is_longer = |name: &&str| name.len() > cut.len() && text[cut.start..].starts_with(name);
        sources.iter().copied().take(3).find(is_longer).unwrap_or(&text[cut])
    };
    let moves: Vec<_> =
        found.iter().map(|fields| (source(fields), in_full(fields.to.clone()))).collect();
    (!moves.is_empty()).then(|| Style {
        wordings: vec![wording.clone()],
        numbers: found.iter().filter_map(|fields| fields.disk).collect(),
        ..Style::with_pegs_of(&moves)
    })
}

fn matches(text: &str, wording: &Wording) -> Vec<Fields> {
    let is_name =
        |name: Range<usize>| token_at(&text[name], 0).is_some_and(|first| first.kind != Kind::Mark);
    let is_move = |fields: &Fields| {
        fields.disk.is_some() == wording.parts.contains(&Part::Disk)
            && is_name(fields.to.clone())
            && fields.from.clone().is_none_or(is_name)
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(token) = token_at(text, at) {
        let fields = wording.read_loosely(text, token.at).filter(is_move);
        at = fields.as_ref().map_or(token.end(), |fields| fields.end);
        found.extend(fields);
    }
    found
}
