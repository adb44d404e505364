//! Finds where a line names a peg. Letters and small numbers are everywhere, so most of this tells
//! which ones do not.

use std::collections::HashSet;

use hanoi_core::Peg;

use crate::cues::{Cue, NEAR, cue, is_direction, is_link, size_at};
use crate::pegs::Pegs;
use crate::token::{Token, ends_a_token, is_capital, is_letter, same};
use crate::wording::Wording;

/// A token's place in its line, and the peg that it names.
pub type Mention = (usize, Peg);

/// Every token that is spelt like a peg, and is not one of the moves' own words.
pub fn candidates(text: &str, line: &[Token], wordings: &[Wording], pegs: &Pegs) -> Vec<Mention> {
    let is_literal = |word: &str| {
        wordings.iter().flat_map(Wording::words).any(|known| known == word)
            && !pegs.names.iter().any(|name| name == word)
    };
    let peg = |token: &Token| {
        let is_here = |name: &str| {
            let end = token.at + name.len();
            text.get(token.at..end).is_some_and(|here| same(here, name))
                && ends_a_token(text, token.at, end)
        };
        let peg = Peg::ALL.into_iter().find(|peg| is_here(&pegs.names[peg.index()]));
        peg.filter(|_| token.is_name() && !is_literal(token.text))
    };
    // The 1 of `T1` is a peg only if the moves have that `T`, so `h2` and `0x5` hold none.
    let has_other_letter = |index: usize| {
        let is_other = |letter: &Token| {
            let is_joined = letter.end() == line[index].at || letter.at == line[index].end();
            is_joined && is_letter(letter.text) && !is_literal(letter.text)
        };
        line[index].is_number() && line[index.saturating_sub(1)..].iter().take(3).any(is_other)
    };
    let found = (0..).zip(line).filter_map(|(index, token)| Some((index, peg(token)?)));
    found.filter(|&(index, _)| !has_other_letter(index)).collect()
}

/// A line, with what is needed to sift its candidates.
pub struct Sieve<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub cues: &'a [Option<Cue>],
    pub candidates: &'a [Mention],
    pub pegs: &'a Pegs,
}

impl Sieve<'_> {
    /// The candidates that do name a peg.
    pub fn mentions(&self) -> Vec<Mention> {
        let is_sum = (self.text.contains(['^', '+', '*']) || self.text.contains("<<"))
            && !self.cues.iter().any(|&cue| is_link(cue));
        let size = size_at(self.tokens).or(first_argument(self.tokens));
        let is_peg = |&(index, _): &Mention| match self.tokens[index] {
            _ if self.is_in_path(index) => false,
            token if token.is_number() => {
                !is_sum
                    && size != Some(index)
                    && !self.counts_disks(index)
                    && !self.is_in_date(index)
            }
            token if is_letter(token.text) => !self.is_small_word(index),
            _ => true,
        };
        self.candidates.iter().copied().filter(is_peg).collect()
    }

    fn is_candidate(&self, index: usize) -> bool {
        self.candidates.binary_search_by_key(&index, |&(at, _)| at).is_ok()
    }

    /// The tokens that one of `marks` joins to `index`, with no spaces.
    fn neighbours(&self, index: usize, marks: &str) -> impl Iterator<Item = usize> {
        let is_joined = move |&other: &usize| {
            let three = self.tokens.get(index.min(other)..index.max(other).saturating_add(1));
            matches!(three, Some([a, mark, b]) if mark.is_one_of(marks) && a.end() + 1 == b.at)
        };
        [index.wrapping_sub(2), index + 2].into_iter().filter(is_joined)
    }

    /// Part of a file's name or of a command: `C:\hanoi`, `./a.out`, `gcc -c`, `C++`.
    fn is_in_path(&self, index: usize) -> bool {
        let token = self.tokens[index];
        let (before, after) = (&self.text[..token.at], &self.text[token.end()..]);
        let is_other_word =
            |other: usize| self.tokens[other].is_word() && !self.is_candidate(other);
        self.neighbours(index, "./\\_@").any(is_other_word)
            || [":\\", ":/", "++", "#"].iter().any(|marks| after.starts_with(marks))
            || before.ends_with(" -") && !self.is_candidate(index.saturating_sub(2))
    }

    /// Part of a decimal, a version, a date, a time or a range: `0.2`, `2:15`, `1-10`.
    fn is_in_date(&self, index: usize) -> bool {
        let is_number = |other: usize| self.tokens[other].is_number();
        let is_long = |other: usize| is_number(other) && self.tokens[other].text.len() > 1;
        // The word for "to" is short, unlike the `step` of `1 -> 3 step 16`.
        let is_short = |word: Token| word.is_word() && word.text.chars().count() <= 3;
        let opens_range = match self.tokens[index..] {
            [_, word, _, ..] => is_short(word) && is_long(index + 2),
            _ => false,
        };
        opens_range
            || self.neighbours(index, ".").any(is_number)
            || self.neighbours(index, ":-/").any(is_long)
    }

    /// A number of disks, or a disk's own number.
    fn counts_disks(&self, index: usize) -> bool {
        let label = self.tokens[..index].iter().rposition(|token| !token.is_one_of(":=#\"'"));
        label.is_some_and(|label| self.cues[label] == Some(Cue::Disk))
            || self.cues.get(index + 1) == Some(&Some(Cue::Disks))
    }

    /// The `a` of "Move a disk" or of "de A a C", or the `s` of "0.2 s".
    fn is_small_word(&self, index: usize) -> bool {
        let word = self.tokens[index].text;
        let leads_to_disk = self.cues.get(index + 1) == Some(&Some(Cue::Disk));
        let is_in_other_case =
            |name: &str| !is_capital(name) && !self.pegs.names.iter().any(|peg| peg == name);
        // A move typed in the other case has two such pegs.
        let mut names =
            self.candidates.iter().take(NEAR).map(|&(other, _)| self.tokens[other].text);
        word == "a" && leads_to_disk
            || is_in_other_case(word) && !names.any(|name| name != word && is_in_other_case(name))
    }
}

/// Where the size is, in a call that has pegs too: `move_stack(3, 1, 3)`.
pub fn first_argument(line: &[Token]) -> Option<usize> {
    let is_call =
        |two: &[Token]| two[0].is_word() && two[1].text == "(" && two[0].end() == two[1].at;
    let first = line.windows(2).position(is_call)? + 2;
    let arguments = line[first..].iter().take_while(|token| token.text != ")");
    (arguments.filter(|token| token.is_name()).count() > 2).then_some(first)
}

/// Beside `rod 1` and `rod 3`, a number without that word is something else. Says whether there is
/// such a word.
pub fn keep_labelled(mentions: &mut Vec<Mention>, line: &[Token]) -> bool {
    let label = |index: usize| {
        line[..index]
            .last()
            .filter(|word| word.is_word() && !is_direction(cue(word.text)))
            .map(|it| it.text)
    };
    let mut seen = HashSet::new();
    let mut labels = mentions.iter().filter_map(|&(index, _)| label(index));
    let Some(twice) = labels.find(|&word| !seen.insert(word)) else { return false };
    mentions.retain(|&(index, _)| line[index].is_word() || label(index) == Some(twice));
    true
}

#[cfg(test)]
mod tests {
    use crate::skip::line::Line;

    fn count(text: &str, names: [&str; 3]) -> usize {
        Line::plain(text, names).mentions.len()
    }

    #[test]
    fn letters_in_paths_are_no_pegs() {
        for text in ["C:\\work\\a.exe", "gcc -c main.c", "C++", "Lift a disk"] {
            assert_eq!(count(text, ["A", "B", "C"]), 0, "{text}");
        }
        for text in ["A/C", "a-c", "A -C", "1AC"] {
            assert_eq!(count(text, ["A", "B", "C"]), 2, "{text}");
        }
    }

    #[test]
    fn sizes_dates_and_ranges_are_no_pegs() {
        for text in
            ["3 disks", "disk 2", "v1.2 at 2:30 on 3/14", "from 1 to 10", "2^3 - 1", "<h2>0x1</h2>"]
        {
            assert_eq!(count(text, ["1", "2", "3"]), 0, "{text}");
        }
        for text in ["1:3", "1 > 3 step 16", "from1to3", "shift(2, 1, 3)", "2: rod 1, rod 3"] {
            assert_eq!(count(text, ["1", "2", "3"]), 2, "{text}");
        }
    }
}
