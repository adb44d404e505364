//! A wording that the user spells out.

use std::str::FromStr;

use crate::token::{Kind, tokens};
use crate::wording::{Part, Wording};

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
