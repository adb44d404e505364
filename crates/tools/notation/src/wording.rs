//! Stage 4: the template of a move, learnt or given as a pattern, and how to match it.

use std::hint;
use std::ops::Range;

use hanoi_core::Peg;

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
    fn literal(&self) -> Option<&str> {
        if let Part::Literal(text) = self { Some(text) } else { None }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Part::Literal(text) if text.starts_with(char::is_alphabetic))
    }
}

/// Where moves stand in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Anywhere,
    StartsLine,
    /// Moves share lines.
    Inline,
    /// One move takes several lines.
    SeveralLines,
}

#[derive(Clone, Debug, Default)]
pub struct Wording {
    /// They end with the last field.
    pub parts: Vec<Part>,
    /// What follows that field, if it is always alike.
    pub ending: Option<Vec<Part>>,
    pub layout: Layout,
}

/// A move as the text gives it.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub number: Option<u32>,
    pub from: Option<Peg>,
    pub to: Peg,
    pub end: usize,
}

/// Something in the wording of a move, whatever is in its fields.
#[derive(Clone, Debug)]
pub struct LooseMatch {
    pub number: Option<u32>,
    pub from: Option<Range<usize>>,
    pub to: Range<usize>,
    pub end: usize,
}

impl Wording {
    /// Matches a move between pegs called `names`.
    #[inline]
    pub fn read(&self, text: &str, at: usize, names: &[String]) -> Option<Match> {
        let (mut from, mut to) = (None, Peg::A);
        let (number, end) = self.walk(&self.parts, text, at, false, |part, start, _| {
            let (peg, end) = known_name(text, start, names)?;
            if *part == Part::From {
                from = Some(peg)
            } else {
                to = peg
            }
            Some(end)
        })?;
        Some(Match { number, from, to, end })
    }

    /// Matches a move whatever it calls its pegs, and even if a number is not one.
    pub fn read_loosely(&self, text: &str, at: usize) -> Option<LooseMatch> {
        let (mut from, mut to) = (None, 0..0);
        let (number, end) = self.walk(&self.parts, text, at, true, |part, start, rest| {
            let end = any_name(text, start, rest, start > at);
            if *part == Part::From {
                from = Some(start..end)
            } else {
                to = start..end
            }
            Some(end)
        })?;
        Some(LooseMatch { number, from, to, end })
    }

    /// Where the usual ending stops, if it follows a move that stops at `at`.
    #[inline]
    pub fn after_ending(&self, text: &str, at: usize) -> Option<usize> {
        let (_, end) = self.walk(self.ending.as_ref()?, text, at, false, |_, _, _| None)?;
        let ends_line =
            || matches!(text.as_bytes().get(skip_spaces(text, end)), None | Some(b'\n'));
        (self.is_periodic() || ends_line()).then_some(end)
    }

    /// Whether a move that stops at `at` ends its line as the others do, if they do.
    pub fn ends_well(&self, text: &str, at: usize) -> bool {
        self.ending.is_none() || self.is_periodic() || self.after_ending(text, at).is_some()
    }

    pub fn is_periodic(&self) -> bool {
        matches!(self.layout, Layout::Inline | Layout::SeveralLines)
    }

    /// Whether it is nothing but fields, as `1 3` is.
    pub fn is_bare(&self) -> bool {
        self.literals().next().is_none()
    }

    /// Whether it is nothing but fields and marks, as `1 -> 3` is.
    pub fn is_wordless(&self) -> bool {
        self.words().next().is_none()
    }

    /// Whether it opens with enough of its own to be known anywhere on a line: `Move disk`.
    pub fn has_own_lead(&self) -> bool {
        let lead = self.parts.iter().take_while(|part| !matches!(part, Part::From | Part::To));
        self.parts[0].is_word()
            && lead.filter(|&part| part.is_word() || *part == Part::Disk).count() >= 2
    }

    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(Part::literal)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.literals().filter(|literal| literal.starts_with(char::is_alphabetic))
    }

    /// Matches `parts` at `at`, and returns the disk's number and the end. Given where a peg starts
    /// and the parts after it, `peg` finds where it ends.
    #[inline]
    fn walk(
        &self,
        parts: &[Part],
        text: &str,
        mut at: usize,
        is_loose: bool,
        mut peg: impl FnMut(&Part, usize, &[Part]) -> Option<usize>,
    ) -> Option<(Option<u32>, usize)> {
        let mut number = None;
        for (index, part) in parts.iter().enumerate() {
            let (mut start, rest) = (skip_spaces(text, at), &parts[index + 1..]);
            if text.as_bytes().get(start) == Some(&b'\n') && self.is_periodic() && !self.is_bare() {
                start = skip_blank_lines(text, start);
            }
            at = match part {
                Part::Literal(literal) => {
                    starts_with(text, start, literal).then(|| start + literal.len())?
                }
                Part::Joint => at,
                Part::Label => {
                    let is_label = |word: &str| matches!(cue(word), Some(Cue::Disk | Cue::Disks));
                    token_at(text, start)
                        .filter(|word| is_label(word.text))
                        .map_or(at, |word| word.end())
                }
                Part::Number => grouped_digits(text, start, rest).or_else(|| {
                    let is_cell =
                        matches!(rest.first(), Some(Part::Literal(next)) if ",;|".contains(next));
                    (is_loose && is_cell).then(|| not_a_number(text, start, rest))?
                })?,
                Part::Any => token_at(text, start).filter(|token| token.is_name())?.end(),
                Part::LineBreak => {
                    text[start..].starts_with('\n').then(|| skip_blank_lines(text, start))?
                }
                Part::Disk => match digits(text, start) {
                    Some(end) => {
                        let add = |sum: u32, digit: &u8| {
                            sum.saturating_mul(10).saturating_add(u32::from(digit - b'0'))
                        };
                        number = Some(text.as_bytes()[start..end].iter().fold(0, add));
                        end
                    }
                    None if is_loose => not_a_number(text, start, rest)?,
                    None => return None,
                },
                Part::From | Part::To => {
                    let end = peg(part, start, rest)?;
                    (matches!(rest, [Part::Joint, ..]) || ends_a_token(text, start, end))
                        .then_some(end)?
                }
            };
        }
        Some((number, at))
    }
}

fn skip_blank_lines(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_ascii_start().len()
}

#[inline(always)]
fn starts_with(text: &str, at: usize, prefix: &str) -> bool {
    // For a few bytes that usually agree exactly, this is much quicker than the library's version.
    let is_same =
        |(found, wanted): (&u8, u8)| *found == wanted || found.eq_ignore_ascii_case(&wanted);
    let found = text.as_bytes().get(at..at + prefix.len());
    found.is_some_and(|found| found.iter().zip(prefix.bytes()).all(is_same))
}

/// The longest of `names` that is at `at`, as its peg and its end.
#[inline(always)]
fn known_name(text: &str, at: usize, names: &[String]) -> Option<(Peg, usize)> {
    let (mut found, mut longest) = (Peg::A, 0);
    let first = text.as_bytes().get(at)?;
    for (name, peg) in names.iter().zip(Peg::ALL) {
        // Which peg comes next is hard to predict, so a name of one letter is taken with no branch.
        let is_here = match name.as_bytes() {
            [only] => only.eq_ignore_ascii_case(first),
            _ => starts_with(text, at, name),
        };
        (found, longest) = hint::select_unpredictable(
            is_here & (name.len() > longest),
            (peg, name.len()),
            (found, longest),
        );
    }
    (longest > 0).then_some((found, at + longest))
}

#[inline]
fn digits(text: &str, at: usize) -> Option<usize> {
    let count = text.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    (count > 0).then_some(at + count)
}

/// A counter may gain separators at 1,000, long after its wording was learnt.
fn grouped_digits(text: &str, at: usize, rest: &[Part]) -> Option<usize> {
    let mut end = digits(text, at)?;
    let is_cell = matches!(rest, [Part::Literal(next), ..] if next.as_bytes() == b",");
    while !is_cell
        && end - at < LONGEST_NAME
        && starts_with(text, end, ",")
        && digits(text, end + 1) == Some(end + 4)
    {
        end += 4;
    }
    Some(end)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn arrow(layout: Layout) -> Wording {
        let parts = vec![Part::From, Part::Literal(">".into()), Part::To];
        Wording { parts, ending: Some(Vec::new()), layout }
    }

    fn pegs(wording: &Wording, text: &str) -> Option<(Option<Peg>, Peg)> {
        let names = ["1", "10", "2"].map(String::from);
        wording.read(text, 0, &names).map(|found| (found.from, found.to))
    }

    #[test]
    fn a_name_is_matched_whole() {
        let wording = arrow(Layout::StartsLine);
        assert_eq!(pegs(&wording, "10>  1"), Some((Some(Peg::B), Peg::A)));
        assert_eq!(pegs(&wording, "1 > 21"), None);
        assert_eq!(wording.read_loosely("1 > 21", 0).unwrap().to, 4..6);
    }

    #[test]
    fn only_a_period_goes_on_past_the_end_of_a_line() {
        assert_eq!(pegs(&arrow(Layout::Inline), "1 >\n2"), Some((Some(Peg::A), Peg::C)));
        assert_eq!(pegs(&arrow(Layout::StartsLine), "1 >\n2"), None);
    }
}
