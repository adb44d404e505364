//! Splits text into words, numbers and marks, even where a program forgot its spaces.

use std::cmp::Reverse;
use std::iter;

/// A longer run is cut into several tokens, so that no token can fill the memory.
const LONGEST: usize = 200;
/// The Japanese and the Korean for "from", which follow their peg with no space.
const POSTPOSITIONS: [&str; 2] = ["から", "에서"];
/// What programs print in place of a value that they do not have.
pub const NOTHINGS: [&str; 8] = ["none", "null", "nil", "undefined", "nan", "empty", "?", ""];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Word,
    Number,
    Mark,
    LineBreak,
    /// A peg's disks in brackets, taken as one token by [`crate::stacks::fold`].
    Stack,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the text.
    pub at: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it could be the name of a peg.
    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Number)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// Whether it is one of the characters in `marks`.
    pub fn is_one_of(&self, marks: &str) -> bool {
        self.kind == Kind::Mark && marks.contains(self.text)
    }

    /// All words have one shape, and so have all numbers. Each mark has its own.
    pub fn shape(&self) -> &'a str {
        match self.kind {
            Kind::Word => "word",
            Kind::Number => "number",
            Kind::Stack => "stack",
            Kind::Mark | Kind::LineBreak => self.text,
        }
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    iter::successors(token_at(text, 0), |last| token_at(text, last.end()))
}

/// Names and words are the same in either case of their ASCII letters.
pub fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

pub fn holds(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| same(known, name))
}

/// The different names, commonest first, and otherwise in order of appearance.
pub fn commonest<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match counts.iter_mut().find(|(known, _)| same(known, name)) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(name, _)| name).collect()
}

/// The smallest disk makes every other move, and none of the rest.
pub fn is_like_disks<T: PartialEq>(column: &[T]) -> bool {
    let is_smallest = |first: usize| {
        column.iter().enumerate().all(|(row, cell)| (*cell == column[first]) == (row % 2 == first))
    };
    // The first move may be missing, if it shares its line with a prompt.
    column.len() > 2 && is_smallest(0) || column.len() > 4 && is_smallest(1)
}

/// Whether the token at `index` is the number in `T1`, which is a name and no mere number.
pub fn has_prefix(tokens: &[Token], index: usize) -> bool {
    index > 0 && is_prefix(tokens, index - 1)
}

/// Whether the token at `index` is the `T` of `T1`.
pub fn is_prefix(tokens: &[Token], index: usize) -> bool {
    let is_joined = |next: &Token| next.is_number() && next.at == tokens[index].end();
    is_letter(tokens[index].text) && tokens.get(index + 1).is_some_and(is_joined)
}

pub fn is_letter(name: &str) -> bool {
    let mut chars = name.chars();
    chars.next().is_some_and(|c| c.is_lowercase() || c.is_uppercase()) && chars.next().is_none()
}

pub fn is_capital(name: &str) -> bool {
    is_letter(name) && name.starts_with(char::is_uppercase)
}

#[inline]
pub fn skip_spaces(text: &str, mut at: usize) -> usize {
    while let Some(b' ' | b'\t') = text.as_bytes().get(at) {
        at += 1;
    }
    at
}

/// The first token from `at` on.
pub fn token_at(text: &str, at: usize) -> Option<Token<'_>> {
    let at = skip_spaces(text, at);
    let rest = &text[at..];
    let first = rest.chars().next()?;
    let kind = match first {
        '\n' => Kind::LineBreak,
        '0'..='9' => Kind::Number,
        _ if first.is_alphabetic() => Kind::Word,
        _ => Kind::Mark,
    };
    let postposition = POSTPOSITIONS.iter().find(|word| rest.starts_with(*word));
    let length = match kind {
        _ if postposition.is_some() => postposition?.len(),
        Kind::LineBreak | Kind::Stack => 1,
        Kind::Number => run(rest, |_, next| next.is_ascii_digit()),
        Kind::Word => first_word(&rest[..run(rest, continues_word)]),
        Kind::Mark => run(rest, |last, next| last == next && "-=.*_~#─━".contains(next)),
    };
    Some(Token { kind, text: &rest[..length], at })
}

/// The length of the opening characters, each of which `continues` the one before.
fn run(text: &str, continues: impl Fn(char, char) -> bool) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|&(last, (at, next))| at >= LONGEST || !continues(last, next));
    end.map_or(text.len(), |(_, (at, _))| at)
}

fn continues_word(last: char, next: char) -> bool {
    // Scripts from Thai on, such as Chinese, leave no spaces, so each character is a word.
    let is_spaced = |c: char| c < '\u{e00}' || ('\u{1e00}'..'\u{2000}').contains(&c);
    // An accent may be saved as a character of its own, after its letter.
    (next.is_alphabetic() || ('\u{300}'..'\u{370}').contains(&next))
        && is_spaced(last)
        && is_spaced(next)
        && !(last.is_lowercase() && next.is_uppercase())
}

/// Takes one peg's letter off the front of `AC`, `ac`, `Ato` and `CMove`.
fn first_word(letters: &str) -> usize {
    match letters.as_bytes() {
        [b'A'..=b'C' | b'X'..=b'Z', b'A'..=b'C' | b'X'..=b'Z'] => 1,
        [b'a'..=b'c', b'a'..=b'c'] | [b'A'..=b'Z', b't', b'o'] => 1,
        [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => 1,
        _ => letters.len(),
    }
}

/// Whether the piece of `text` at `start..end` stops where a token does.
#[inline]
pub fn ends_a_token(text: &str, start: usize, end: usize) -> bool {
    let is_plainly_apart = |next: &u8| next.is_ascii() && !next.is_ascii_alphanumeric();
    text.as_bytes().get(end).is_none_or(is_plainly_apart)
        || ends_a_token_before_more(text, start, end)
}

fn ends_a_token_before_more(text: &str, start: usize, end: usize) -> bool {
    let mut ends = iter::successors(Some(start), |&at| Some(token_at(text, at)?.end()));
    // Most marks that are not ASCII are arrows, and looking one up in Unicode's tables is slow.
    let is_apart = |next: char| ('←'..='⯿').contains(&next) || !next.is_alphanumeric();
    text[end..].chars().next().is_none_or(is_apart) || ends.find(|&at| at >= end) == Some(end)
}
