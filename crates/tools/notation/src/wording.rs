//! The template of a move, and how to match it against text.

use std::ops::Range;

use crate::cues::{Cue, cue};
use crate::token::{Kind, ends_a_token, skip_spaces, token_at};

/// The most bytes in a peg's name.
const LONGEST_NAME: usize = 40;

/// Spaces may come before any part, and the case of ASCII letters does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// One token that is always the same.
    Literal(String),
    /// A number that does not matter, such as the move's own.
    Number,
    /// A word or number that does not matter.
    Any,
    LineBreak,
    /// Lets the name before it run straight into the next part.
    Joint,
    /// The word for a disk, or nothing.
    Label,
    Disk,
    From,
    To,
}

impl Part {
    pub fn is_word(&self) -> bool {
        matches!(self, Part::Literal(text) if text.starts_with(char::is_alphabetic))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub parts: Vec<Part>,
    /// Whether a move is the first thing on its line.
    pub starts_line: bool,
    /// The rest of the line, if that is always alike.
    pub ending: Option<Vec<Part>>,
    /// Whether moves share lines.
    pub is_inline: bool,
}

/// Where a match has its fields.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub disk: Option<u32>,
    pub from: Option<Range<usize>>,
    pub to: Range<usize>,
    pub end: usize,
    pub line_breaks: u64,
}

impl Wording {
    /// Matches a move between pegs called `names`.
    #[inline]
    pub fn read(&self, text: &str, at: usize, names: &[String]) -> Option<Fields> {
        read(&self.parts, text, at, false, |at, _| known_name(text, at, names))
    }

    /// Matches a move whatever it calls its pegs, and even if a number is not one.
    pub fn read_loosely(&self, text: &str, at: usize) -> Option<Fields> {
        read(&self.parts, text, at, true, |start, rest| {
            Some(any_name(text, start, rest, start > at))
        })
    }

    /// Whether a move that stops at `at` is followed by its usual ending, if it has one.
    pub fn ends_well(&self, text: &str, at: usize) -> bool {
        self.ending.as_ref().is_none_or(|ending| {
            read(ending, text, at, false, |_, _| None).is_some_and(|fields| {
                token_at(text, fields.end).is_none_or(|next| next.kind == Kind::LineBreak)
            })
        })
    }

    /// Whether it is nothing but fields, as `1 3` is.
    pub fn is_bare(&self) -> bool {
        self.literals().next().is_none()
    }

    /// Whether it is nothing but fields and marks, as `1 -> 3` is.
    pub fn is_wordless(&self) -> bool {
        !self.parts.iter().any(Part::is_word)
    }

    pub fn starts_with_word(&self) -> bool {
        self.parts[0].is_word()
    }

    /// Whether it opens with enough of its own to be known anywhere on a line: `Move disk`.
    pub fn has_own_lead(&self) -> bool {
        let lead = self.parts.iter().take_while(|part| !matches!(part, Part::From | Part::To));
        self.starts_with_word()
            && lead.filter(|&part| part.is_word() || *part == Part::Disk).count() >= 2
    }

    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| match part {
            Part::Literal(literal) => Some(literal.as_str()),
            _ => None,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.literals().filter(|literal| literal.starts_with(char::is_alphabetic))
    }
}

/// Matches `parts` at `at`. Given where a peg starts and the parts after it, `peg` finds its end.
#[inline]
fn read(
    parts: &[Part],
    text: &str,
    mut at: usize,
    is_loose: bool,
    peg: impl Fn(usize, &[Part]) -> Option<usize>,
) -> Option<Fields> {
    let mut fields = Fields::default();
    for (index, part) in parts.iter().enumerate() {
        let (start, rest) = (skip_spaces(text, at), &parts[index + 1..]);
        at = match part {
            Part::Literal(literal) => {
                starts_with(text, start, literal).then(|| start + literal.len())?
            }
            Part::Joint => at,
            Part::Label => {
                let word = token_at(text, start).filter(|token| token.kind == Kind::Word);
                word.filter(|word| cue(word.text) == Some(Cue::Disk)).map_or(at, |word| word.end())
            }
            Part::Number => grouped_digits(text, start, rest).or_else(|| {
                let is_cell =
                    matches!(rest.first(), Some(Part::Literal(next)) if ",;|".contains(next));
                (is_loose && is_cell).then(|| not_a_number(text, start, rest))?
            })?,
            Part::Any => token_at(text, start).filter(|token| token.is_name())?.end(),
            Part::LineBreak => {
                let blank = text[start..].bytes().take_while(u8::is_ascii_whitespace);
                let breaks = blank.clone().filter(|&byte| byte == b'\n').count();
                fields.line_breaks += breaks as u64;
                (breaks > 0).then(|| start + blank.count())?
            }
            Part::Disk => match digits(text, start) {
                Some(end) => {
                    fields.disk = Some(text[start..end].parse().unwrap_or(u32::MAX));
                    end
                }
                None if is_loose => not_a_number(text, start, rest)?,
                None => return None,
            },
            Part::From | Part::To => {
                let end = peg(start, rest)?;
                if rest.first() != Some(&Part::Joint) && !ends_a_token(text, start, end) {
                    return None;
                }
                match part {
                    Part::From => fields.from = Some(start..end),
                    _ => fields.to = start..end,
                }
                end
            }
        };
    }
    Some(Fields { end: at, ..fields })
}

#[inline]
fn starts_with(text: &str, at: usize, prefix: &str) -> bool {
    let found = text.as_bytes().get(at..at + prefix.len());
    found.is_some_and(|found| found.eq_ignore_ascii_case(prefix.as_bytes()))
}

#[inline]
fn digits(text: &str, at: usize) -> Option<usize> {
    let count = text.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    (count > 0).then_some(at + count)
}

/// A counter may gain separators at 1,000, long after its wording was learnt.
fn grouped_digits(text: &str, at: usize, rest: &[Part]) -> Option<usize> {
    let mut end = digits(text, at)?;
    while starts_with(text, end, ",")
        && digits(text, end + 1) == Some(end + 4)
        && !matches!(rest.first(), Some(Part::Literal(next)) if next == ",")
    {
        end += 4;
    }
    Some(end)
}

#[inline]
fn known_name(text: &str, at: usize, names: &[String]) -> Option<usize> {
    names.iter().filter(|name| starts_with(text, at, name)).map(|name| at + name.len()).max()
}

/// `NaN`, `None` or `-1`; but not one letter, as in a legend, nor several words, as in a title.
fn not_a_number(text: &str, at: usize, rest: &[Part]) -> Option<usize> {
    let end = any_name(text, at, rest, true);
    (end - at > 1 && !text[at..end].contains(' ')).then_some(end)
}

/// A name runs up to the literal that follows it, if something marks where it starts. Otherwise it
/// is one token, or nothing at all at the end of a line.
fn any_name(text: &str, at: usize, rest: &[Part], has_lead: bool) -> usize {
    let Some(token) = token_at(text, at).filter(|token| token.kind != Kind::LineBreak) else {
        return at;
    };
    if token.text == "-"
        && let Some(end) = digits(text, token.end())
        && !text[..at].ends_with(char::is_alphanumeric)
    {
        return end;
    }
    let is_joined = rest.first() == Some(&Part::Joint);
    match rest.get(usize::from(is_joined)) {
        Some(Part::Literal(next)) => {
            let limit = if has_lead { at + LONGEST_NAME } else { token.end() };
            let mut ends = (at + 1..=limit.min(text.len()))
                .take_while(|&end| text.as_bytes()[end - 1] != b'\n')
                .filter(|&end| text.is_char_boundary(end))
                .filter(|&end| starts_with(text, skip_spaces(text, end), next));
            ends.find(|&end| is_joined || ends_a_token(text, at, end)).unwrap_or(token.end())
        }
        Some(_) if is_joined => at + token.text.chars().next().map_or(0, char::len_utf8),
        _ => token.end(),
    }
}
