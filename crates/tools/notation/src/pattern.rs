//! A wording that the user spells out.

use std::ops::Range;
use std::str::FromStr;

use crate::token::{Kind, commonest, token_at, tokens};
use crate::wording::{LooseMatch, Part, Wording};

const FIELDS: [(&str, Part); 4] =
    [("{disk}", Part::Disk), ("{from}", Part::From), ("{to}", Part::To), ("{}", Part::Any)];
const EXAMPLE: &str = "'Move {disk} from {from} to {to}'";

/// The text of a move, with `{disk}`, `{from}` and `{to}`, and `{}` for a word or number to ignore.
#[derive(Clone, Debug)]
pub struct Pattern(pub(crate) Wording);

impl FromStr for Pattern {
    type Err = String;

    fn from_str(pattern: &str) -> Result<Pattern, String> {
        let pattern = pattern.replace("\\n", "\n").replace("\\t", " ");
        let mut rest = pattern.trim();
        let mut parts = Vec::new();
        while let Some(token) = tokens(rest).next() {
            rest = &rest[token.at..];
            if let Some((field, part)) = FIELDS.iter().find(|(field, _)| rest.starts_with(field)) {
                rest = &rest[field.len()..];
                parts.extend((*part == Part::Disk).then_some(Part::Label));
                parts.push(part.clone());
                if rest.starts_with(|next: char| !next.is_whitespace()) {
                    parts.push(Part::Joint);
                }
                continue;
            }
            let field = rest.strip_prefix('{').and_then(|inside| inside.split_once('}'));
            if let Some((name, _)) = field.filter(|(name, _)| name.chars().all(char::is_alphabetic))
            {
                return Err(format!(
                    "a pattern has no field {{{name}}}; use {{disk}}, {{from}}, {{to}}, \
                     or {{}} for a word or number to ignore"
                ));
            }
            rest = &rest[token.text.len()..];
            parts.push(match token.kind {
                Kind::LineBreak => Part::LineBreak,
                _ => Part::Literal(token.text.to_string()),
            });
        }
        parts.dedup_by(|a, b| *a == Part::LineBreak && a == b);
        let count = |field| parts.iter().filter(|&part| *part == field).count();
        match (count(Part::Disk), count(Part::From), count(Part::To)) {
            (0 | 1, 1, 1) | (1, 0, 1) => Ok(Pattern(Wording { parts, ..Wording::default() })),
            _ => Err(format!(
                "a pattern needs {{to}} with {{from}} or {{disk}}, each only once, as in {EXAMPLE}"
            )),
        }
    }
}

impl Pattern {
    /// The three commonest names that the pattern finds for pegs at the start of `text`.
    pub(crate) fn names_in(&self, text: &str) -> Vec<String> {
        let found = self.matches(text);
        let sources = found.iter().filter_map(|found| Some(&text[found.from.clone()?]));
        let usual = commonest(sources.clone());
        // A name at the end of a pattern has nothing to stop it, so it was cut at its first token.
        let in_full = |cut: Range<usize>| {
            let is_longer =
                |name: &&str| name.len() > cut.len() && text[cut.start..].starts_with(name);
            usual.iter().copied().take(3).find(is_longer).unwrap_or(&text[cut])
        };
        let names = commonest(sources.chain(found.iter().map(|found| in_full(found.to.clone()))));
        names.into_iter().take(3).map(String::from).collect()
    }

    fn matches(&self, text: &str) -> Vec<LooseMatch> {
        const ENOUGH: usize = 1000;
        let is_name = |name: Range<usize>| {
            token_at(&text[name], 0).is_some_and(|first| first.kind != Kind::Mark)
        };
        let is_move = |found: &LooseMatch| {
            found.number.is_some() == self.0.parts.contains(&Part::Disk)
                && is_name(found.to.clone())
                && found.from.clone().is_none_or(is_name)
        };
        let (mut all, mut at) = (Vec::new(), 0);
        while let Some(token) = token_at(text, at).filter(|_| all.len() < ENOUGH) {
            let found = self.0.read_loosely(text, token.at).filter(is_move);
            at = found.as_ref().map_or(token.end(), |found| found.end);
            all.extend(found);
        }
        all
    }
}
