//! What a line that is not a move says about the pegs.

use std::collections::HashSet;

use hanoi_core::Peg;

use crate::cues::{Cue, cue, cues, is_direction, is_link, size_in};
use crate::pegs::{Pegs, is_role};
use crate::token::{Kind, Token, ends_a_token, is_capital, is_letter, same, tokens};
use crate::wording::Wording;

/// Japanese, Korean and Turkish put their word for "from" after the peg, often with no space.
const POSTPOSITIONS: [&str; 4] = ["から", "에서", "dan ", "den "];

/// How a line could be a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    tokens: Vec<Token<'a>>,
    cues: Vec<Option<Cue>>,
    /// Which tokens name a peg.
    mentions: Vec<(usize, Peg)>,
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
        let mut line = Line { text, cues: Vec::new(), tokens, mentions };
        if !line.mentions.is_empty() {
            line.cues = cues(&line.tokens);
            let is_sum = text.contains(['^', '+', '*']) || text.contains("<<");
            let is_peg = |&(index, _): &(usize, Peg)| match line.tokens[index].kind {
                Kind::Number => {
                    !line.is_quantity(index)
                        && (!is_sum || line.cues.iter().any(|&cue| is_link(cue)))
                }
                _ => !line.is_article(index, pegs) && !line.is_label(index),
            };
            line.mentions = line.mentions.iter().copied().filter(is_peg).collect();
            let mut prefixed = line.mentions.clone();
            prefixed.retain(|&(index, _)| line.is_prefixed(index));
            if prefixed.len() > 1 {
                line.mentions = prefixed;
            }
            line.mentions.iter().for_each(|&(index, _)| line.cues[index] = None);
        }
        line
    }

    /// The `a` of "Move a disk" or of "de A a C".
    fn is_article(&self, index: usize, pegs: &Pegs) -> bool {
        let next = self.cues.get(index + 1).copied().flatten();
        let has_capitals =
            self.mentions.iter().any(|&(other, _)| is_capital(self.tokens[other].text));
        let leads_to_word =
            self.tokens.get(index + 1).is_some_and(Token::is_word) && !is_link(next);
        let leads_to_disk = matches!(next, Some(Cue::Disk | Cue::Puzzle));
        self.tokens[index].text == "a"
            && (leads_to_disk || pegs.names[0] != "a" && (has_capitals || leads_to_word))
    }

    /// The number in `T1`, which is a name and no mere number.
    fn is_prefixed(&self, index: usize) -> bool {
        let is_joined =
            |letter: &Token| is_letter(letter.text) && letter.end() == self.tokens[index].at;
        self.tokens[index].is_number() && self.tokens[..index].last().is_some_and(is_joined)
    }

    fn has_only_numbers(&self) -> bool {
        self.mentions
            .iter()
            .all(|&(index, _)| self.tokens[index].is_number() && !self.is_prefixed(index))
    }

    /// The first word of `Source: source`.
    fn is_label(&self, index: usize) -> bool {
        self.is_peg(index + 2)
            && self.tokens[index + 1].text == ":"
            && is_direction(self.cues[index])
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

    pub fn names_a_peg(&self) -> bool {
        !self.mentions.is_empty()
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
        let are_numbers = self.has_only_numbers();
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
        self.linked_pair().is_some() || self.marked(Cue::From).and(self.marked(Cue::To)).is_some()
    }

    /// The first two pegs that a word or an arrow joins, source first.
    fn linked_pair(&self) -> Option<[Peg; 2]> {
        self.mentions.windows(2).find_map(|two| {
            let [(first, one), (second, other)] = [two[0], two[1]];
            let between = &self.cues[first + 1..second];
            let gap = &self.text[self.tokens[first].at..self.tokens[second].at];
            let word_before = |index: usize| {
                self.tokens[..index].last().filter(|word| word.is_word()).map(|word| word.text)
            };
            let is_backwards = between.contains(&Some(Cue::BackArrow))
                || self.cue_before(second) == Some(Cue::From)
                    && self.cue_before(first) == Some(Cue::To);
            let is_forwards = between.iter().any(|&cue| is_link(cue))
                || self.cue_before(first) == Some(Cue::From)
                || POSTPOSITIONS.iter().any(|word| gap.contains(word))
                || self.mentions.len() == 2
                    && word_before(first).is_some()
                    && word_before(first) == word_before(second);
            if is_backwards { Some([other, one]) } else { is_forwards.then_some([one, other]) }
        })
    }

    /// The nearest word or arrow before a peg that says which way a move goes.
    fn cue_before(&self, index: usize) -> Option<Cue> {
        const NEAR: usize = 4;
        let near = (0..index).rev().take_while(|&near| !self.is_peg(near));
        let near = near.filter(|&near| !self.tokens[near].is_one_of(":=\"'")).take(NEAR);
        near.map(|near| self.cues[near]).find(|&cue| is_direction(cue))?
    }

    /// The peg after "from", or the one after "to" or an arrow.
    pub fn marked(&self, wanted: Cue) -> Option<Peg> {
        let cue =
            |index| self.cue_before(index).map(|cue| if cue == Cue::Arrow { Cue::To } else { cue });
        self.mentions.iter().find(|&&(index, _)| cue(index) == Some(wanted)).map(|&(_, peg)| peg)
    }

    /// Where it says that something starts and ends.
    pub fn journey(&self) -> Option<[Peg; 2]> {
        let (&(_, first), &(_, last)) = (self.mentions.first()?, self.mentions.last()?);
        match (self.marked(Cue::From), self.marked(Cue::To)) {
            _ if self.mentions.len() == 2 => self.linked_pair().or(Some([first, last])),
            (Some(from), Some(to)) => Some([from, to]),
            (None, Some(to)) if self.mentions.len() == 3 && !self.has_only_numbers() => {
                Some([first, to])
            }
            _ => self.linked_pair().filter(|_| self.has_words()),
        }
    }

    /// Whether it only says what the pegs are called, or how a move is written.
    pub fn is_legend(&self) -> bool {
        let pegs: Vec<usize> = self.mentions.iter().map(|(_, peg)| peg.index()).collect();
        let lists_all = pegs.len() == 3 && (0..3).all(|peg| pegs.contains(&peg));
        let last = self.mentions.last().map_or(0, |&(index, _)| index);
        let lists_pegs = || match self.tokens[last].kind {
            Kind::Number => {
                pegs == [0, 1, 2] && (self.has_words() || self.text.trim().contains("  "))
            }
            _ => pegs == [0, 1, 2] || self.has_words(),
        };
        let gives_roles = || self.tokens[last + 1..].iter().any(|word| is_role(word.text));
        lists_all && (gives_roles() || !self.is_linked() && !self.names_one_disk() && lists_pegs())
            || self.cues.contains(&Some(Cue::Legend))
    }

    /// `disk 3`, which a move says and a title does not.
    pub fn names_one_disk(&self) -> bool {
        names_one_disk(&self.tokens)
    }

    pub fn size(&self) -> Option<u32> {
        size_in(&self.tokens)
    }

    pub fn speaks_of_puzzle(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue, Some(Cue::Puzzle | Cue::Disks)))
            || self.size().is_some()
    }

    /// Whether a move in the list's own wording opens the line, or follows a mark as after a prompt.
    pub fn holds_move(&self, wordings: &[Wording], pegs: &Pegs) -> bool {
        let follows_mark = |&index: &usize| index == 0 || !self.tokens[index - 1].is_name();
        let is_move = |index: usize| {
            wordings.iter().any(|wording| {
                wording.read(self.text, self.tokens[index].at, &pegs.names).is_some()
            })
        };
        (0..self.tokens.len()).filter(follows_mark).any(is_move)
    }
}

/// Where the tower starts, if `title` states the whole journey.
pub fn stated_start(title: &str, pegs: &Pegs) -> Option<Peg> {
    let line = Line::new(title, tokens(title).collect(), &[], pegs);
    line.journey().filter(|_| line.speaks_of_puzzle() && !line.is_legend()).map(|[from, _]| from)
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
