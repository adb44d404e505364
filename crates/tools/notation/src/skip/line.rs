//! What a line that is not a move says about the pegs.

use std::collections::HashSet;

use hanoi_core::Peg;

use crate::cues::{Cue, cue, cues, is_direction, is_link, is_title};
use crate::pegs::{Pegs, is_role};
use crate::token::{Token, ends_a_token, same, tokens};
use crate::wording::Wording;

/// How a line could be a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It names two pegs.
    Move,
    /// It names more, as a trace does, or it has numbers side by side, as a drawing does.
    Crowded,
    /// It sends a disk to a peg.
    Destination,
    /// It has most of the words of a move, but not the pegs.
    Worded,
}

pub struct Line<'a> {
    text: &'a str,
    pub tokens: Vec<Token<'a>>,
    cues: Vec<Option<Cue>>,
    /// Which tokens name a peg.
    pub mentions: Vec<(usize, Peg)>,
    /// Whether those are mere numbers, unlike `T1 T2` and `rod 1 rod 2`.
    has_only_numbers: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, tokens: Vec<Token<'a>>, wordings: &[Wording], pegs: &Pegs) -> Self {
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
        let mentions =
            (0..).zip(&tokens).filter_map(|(index, token)| Some((index, peg(token)?))).collect();
        let mut line = Line { text, cues: Vec::new(), tokens, mentions, has_only_numbers: false };
        if !line.mentions.is_empty() {
            line.sift_mentions(pegs);
        }
        line
    }

    /// Drops the words and numbers that only look like the name of a peg.
    fn sift_mentions(&mut self, pegs: &Pegs) {
        self.cues = cues(&self.tokens);
        let is_sum = (self.text.contains(['^', '+', '*']) || self.text.contains("<<"))
            && !self.cues.iter().any(|&cue| is_link(cue));
        let is_peg = |&(index, _): &(usize, Peg)| match self.tokens[index] {
            token if token.is_number() => !is_sum && !self.is_quantity(index),
            token => {
                !(self.is_article(index, pegs)
                    || is_role(token.text) && is_direction(self.cues[index]))
            }
        };
        self.mentions = self.mentions.iter().copied().filter(is_peg).collect();

        // Beside `rod 1` and `rod 3`, a number without that word is something else.
        let label = |index: usize| {
            self.tokens[..index].last().filter(|word| word.is_word()).map(|word| word.text)
        };
        let mut seen = HashSet::new();
        let twice = self
            .mentions
            .iter()
            .filter_map(|&(index, _)| label(index))
            .find(|&word| !seen.insert(word));
        let is_word = |index: usize| self.tokens[index].is_word();
        self.mentions
            .retain(|&(index, _)| twice.is_none() || is_word(index) || label(index) == twice);
        self.has_only_numbers =
            twice.is_none() && !self.mentions.iter().any(|&(index, _)| is_word(index));
        self.mentions.iter().for_each(|&(index, _)| self.cues[index] = None);
    }

    /// The `a` of "Move a disk" or of "de A a C".
    fn is_article(&self, index: usize, pegs: &Pegs) -> bool {
        let leads_to_disk = matches!(self.cues.get(index + 1), Some(Some(Cue::Disk | Cue::Puzzle)));
        let has_lower_case = || {
            self.mentions
                .iter()
                .map(|&(other, _)| self.tokens[other].text)
                .any(|name| name == "b" || name == "c")
        };
        self.tokens[index].text == "a"
            && (leads_to_disk || pegs.names[0] != "a" && !has_lower_case())
    }

    /// A number of disks, a disk's own number, or part of a decimal.
    fn is_quantity(&self, index: usize) -> bool {
        let (before, after) =
            (&self.text[..self.tokens[index].at], &self.text[self.tokens[index].end()..]);
        let name_before = self.tokens[..index].iter().rposition(|token| !token.is_one_of(":=#\"'"));
        let leads_to_link = self.cues[index + 1..].iter().take(2).any(|&cue| is_link(cue));
        let is_digit = |c: char| c.is_ascii_digit();
        name_before.is_some_and(|before| {
            self.cues[before] == Some(Cue::Disk)
                || self.cues[before] == Some(Cue::Disks) && !leads_to_link
        }) || self.cues.get(index + 1) == Some(&Some(Cue::Disks))
            || before.strip_suffix('.').is_some_and(|whole| whole.ends_with(is_digit))
            || after.strip_prefix('.').is_some_and(|fraction| fraction.starts_with(is_digit))
    }

    pub fn has_words(&self) -> bool {
        (0..self.tokens.len()).any(|index| self.tokens[index].is_word() && !self.is_peg(index))
    }

    fn is_peg(&self, index: usize) -> bool {
        self.mentions.binary_search_by_key(&index, |&(at, _)| at).is_ok()
    }

    /// The word that it opens with, unless that is a peg.
    pub fn opening(&self) -> &'a str {
        let first = self.tokens.iter().position(|token| token.is_word());
        first.filter(|&first| !self.is_peg(first)).map_or("", |first| self.tokens[first].text)
    }

    pub fn likeness(&self, wordings: &[Wording]) -> Option<Likeness> {
        let are_numbers = self.has_only_numbers;
        let shared = |wording: &Wording| {
            let is_here = |word: &&str| self.tokens.iter().any(|token| same(token.text, word));
            let words: HashSet<&str> = wording.words().collect();
            (words.iter().copied().filter(is_here).count(), words.len())
        };
        let mut shared = wordings.iter().map(shared).filter(|&(here, _)| here >= 2);
        let has_all_words = shared.clone().any(|(here, all)| here == all);
        let is_linked = self.is_linked();
        match self.mentions[..] {
            [_, _, ..] if has_all_words => Some(Likeness::Move),
            [_, _] if is_linked || !are_numbers => Some(Likeness::Move),
            [_, _, _, ..] if is_linked || !are_numbers => Some(Likeness::Crowded),
            [_, _, ..] if are_numbers && self.has_numbers_side_by_side() => Some(Likeness::Crowded),
            [(peg, _)] if names_one_disk(&self.tokens[..peg]) && self.marked(Cue::To).is_some() => {
                Some(Likeness::Destination)
            }
            _ if shared.any(|(here, all)| 2 * here > all) => Some(Likeness::Worded),
            _ => None,
        }
    }

    /// Numbers are everywhere, so two of them are a move only if they stand as its fields would.
    fn has_numbers_side_by_side(&self) -> bool {
        let marks = if self.has_words() { ",;|()\"'" } else { ",;|()[]\"'-:/" };
        let is_stack = |index: usize| {
            matches!(self.tokens[..index], [.., label, mark] if label.is_name() && mark.is_one_of(":="))
                && self.mentions[0].0 + 2 == index
        };
        let is_field = |token: &Token| token.is_one_of(marks) || token.is_number();
        let are_side_by_side =
            |two: &[(usize, Peg)]| self.tokens[two[0].0..two[1].0].iter().all(is_field);
        let descends = self.mentions[1..].windows(2).all(|two| two[0].1.index() > two[1].1.index());
        self.mentions.windows(2).any(are_side_by_side)
            && !(is_stack(self.mentions[1].0) && descends)
    }

    fn is_linked(&self) -> bool {
        let [(first, _), .., (last, _)] = self.mentions[..] else { return false };
        self.cues[first..last].iter().any(|&cue| is_link(cue)) || self.marked(Cue::From).is_some()
    }

    /// The peg after "from", or the one after "to" or an arrow.
    pub fn marked(&self, wanted: Cue) -> Option<Peg> {
        const NEAR: usize = 4;
        let is_marked = |&&(index, _): &&(usize, Peg)| {
            let near = (0..index).rev().take_while(|&near| !self.is_peg(near));
            let near = near.filter(|&near| !self.tokens[near].is_one_of(":=\"'")).take(NEAR);
            let cue = near.filter_map(|near| self.cues[near]).find(|&cue| is_direction(Some(cue)));
            cue == Some(wanted) || cue == Some(Cue::Arrow) && wanted == Cue::To
        };
        self.mentions.iter().rfind(is_marked).map(|&(_, peg)| peg)
    }

    /// Where it says that something starts and ends.
    pub fn journey(&self) -> Option<[Peg; 2]> {
        let [(_, first), .., (_, last)] = self.mentions[..] else { return None };
        match (self.marked(Cue::From), self.marked(Cue::To), self.mentions.len()) {
            (Some(from), Some(to), _) => Some([from, to]),
            (.., 2) if self.cues.contains(&Some(Cue::BackArrow)) => Some([last, first]),
            (.., 2) => Some([first, last]),
            (None, Some(to), 3) if !self.has_only_numbers => Some([first, to]),
            _ => None,
        }
    }

    /// Whether it only says what the pegs are called, or how a move is written.
    pub fn is_legend(&self) -> bool {
        let lists_pegs = match self.mentions[..] {
            [(_, Peg::A), (_, Peg::B), (_, Peg::C)] => {
                !self.has_only_numbers || self.has_words() || self.text.trim().contains("  ")
            }
            [(_, a), (_, b), (_, c)] => {
                a != b && b != c && a != c && self.has_words() && !self.has_only_numbers
            }
            _ => false,
        };
        let gives_roles = self.tokens.last().is_some_and(|word| is_role(word.text))
            && !self.is_peg(self.tokens.len() - 1);
        lists_pegs && (gives_roles || !self.is_linked() && !self.names_one_disk())
            || self.cues.contains(&Some(Cue::Legend))
    }

    /// `disk 3`, which a move says and a title does not.
    pub fn names_one_disk(&self) -> bool {
        names_one_disk(&self.tokens)
    }

    /// Whether a move in the list's own wording opens the line, or follows a mark as after a prompt.
    pub fn holds_move(&self, wordings: &[Wording], pegs: &Pegs) -> bool {
        let after_marks = self.tokens.iter().filter(|token| !token.is_name()).map(Token::end);
        let is_move =
            |at| wordings.iter().any(|wording| wording.read(self.text, at, &pegs.names).is_some());
        after_marks.chain([0]).any(is_move)
    }
}

/// Where the tower starts, if `title` states the whole journey.
pub fn stated_start(title: &str, pegs: &Pegs) -> Option<Peg> {
    let line = Line::new(title, tokens(title).collect(), &[], pegs);
    line.journey()
        .filter(|[from, to]| from != to && is_title(&line.tokens) && !line.is_legend())
        .map(|[from, _]| from)
}

fn names_one_disk(tokens: &[Token]) -> bool {
    let names: Vec<&Token> = tokens.iter().filter(|token| token.is_name()).collect();
    names.windows(2).any(|two| two[1].is_number() && cue(two[0].text) == Some(Cue::Disk))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeness(text: &str, names: [&str; 3]) -> Option<Likeness> {
        let pegs = Pegs::new(&names.map(String::from), &[]);
        Line::new(text, tokens(text).collect(), &[], &pegs).likeness(&[])
    }

    #[test]
    fn any_two_letters_could_be_a_move() {
        for (text, expected) in [
            ("B, then a disk on C", Some(Likeness::Move)),
            ("solve(2, A, C, B)", Some(Likeness::Crowded)),
            ("disk 1 on C", Some(Likeness::Destination)),
            ("Write a program in C", None),
        ] {
            assert_eq!(likeness(text, ["A", "B", "C"]), expected, "{text}");
        }
    }

    #[test]
    fn numbers_have_to_be_linked_or_side_by_side() {
        for (text, expected) in [
            ("de 1 a 2", Some(Likeness::Move)),
            ("(1, 2)", Some(Likeness::Crowded)),
            ("Week 3, exercise 2", None),
            ("2^3 - 1 moves in 1.2 s", None),
            ("Peg 3: 2 1", None),
        ] {
            assert_eq!(likeness(text, ["1", "2", "3"]), expected, "{text}");
        }
    }
}
