//! What a line that is not a move says about the pegs.

use std::collections::HashSet;

use hanoi_core::Peg;

use super::mentions::{Mention, Sieve, candidates, keep_labelled};
use crate::cues::{Cue, NEAR, cues, is_direction, is_link, is_title, names_one_disk};
use crate::pegs::Pegs;
use crate::token::{Token, same, tokens};
use crate::wording::Wording;

/// How a line could be a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It names two pegs.
    Move,
    /// It names more, as a trace does, or it has numbers side by side, as a drawing does.
    Crowded,
    /// It is one peg of a drawing, or a row of numbers. That is no move, but shows where drawings are.
    Drawing,
    /// It sends a disk to a peg.
    Destination,
    /// It has most of the words of a move, but not the pegs.
    Worded,
}

pub struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// Empty if nothing is spelt like a peg.
    pub cues: Vec<Option<Cue>>,
    /// Which tokens name a peg.
    pub mentions: Vec<Mention>,
    /// Whether those are mere numbers, unlike `T1 T2` and `rod 1 rod 2`.
    pub has_only_numbers: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, tokens: Vec<Token<'a>>, wordings: &[Wording], pegs: &Pegs) -> Self {
        let candidates = candidates(text, &tokens, wordings, pegs);
        // Most lines name no peg, and looking up their words would be slow.
        let mut cues = if candidates.is_empty() { Vec::new() } else { cues(&tokens) };
        let sieve = Sieve { text, tokens: &tokens, cues: &cues, candidates: &candidates, pegs };
        let mut mentions = if candidates.is_empty() { Vec::new() } else { sieve.mentions() };
        let has_only_numbers = !keep_labelled(&mut mentions, &tokens)
            && mentions.iter().all(|&(index, _)| tokens[index].is_number());
        mentions.iter().for_each(|&(index, _)| cues[index] = None);
        Line { text, tokens, cues, mentions, has_only_numbers }
    }

    #[cfg(test)]
    pub fn plain(text: &'a str, names: [&str; 3]) -> Self {
        Line::new(text, tokens(text).collect(), &[], &Pegs::new(&names.map(String::from), &[]))
    }

    pub fn has_words(&self) -> bool {
        (0..self.tokens.len()).any(|index| self.tokens[index].is_word() && !self.is_peg(index))
    }

    pub fn is_peg(&self, index: usize) -> bool {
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
            _ if self.is_stack() => Some(Likeness::Drawing),
            [_, _, ..] if has_all_words => Some(Likeness::Move),
            [_, _] if is_linked || !are_numbers => Some(Likeness::Move),
            [_, _, _, ..] if is_linked || !are_numbers => Some(Likeness::Crowded),
            [_, _, ..] if self.has_numbers_side_by_side() => Some(Likeness::Crowded),
            [(peg, _), ..]
                if names_one_disk(&self.tokens[..peg]) && self.marked(Cue::To).is_some() =>
            {
                Some(Likeness::Destination)
            }
            _ if self.is_row_of_figures() => Some(Likeness::Drawing),
            _ if shared.any(|(here, all)| 2 * here > all) => Some(Likeness::Worded),
            _ => None,
        }
    }

    /// Numbers are everywhere, so two of them are a move only if they stand as its fields would.
    fn has_numbers_side_by_side(&self) -> bool {
        let marks = if self.has_words() { ",;|(\"'" } else { ",;|([\"'-:/" };
        let is_field = |token: &Token| token.is_one_of(marks) || token.is_number();
        let are_side_by_side =
            |two: &[(usize, Peg)]| self.tokens[two[0].0..two[1].0].iter().all(is_field);
        self.mentions.windows(2).any(are_side_by_side)
    }

    fn is_row_of_figures(&self) -> bool {
        self.tokens.iter().filter(|token| token.is_number()).count() > 1
            && !self.tokens.iter().any(Token::is_word)
    }

    /// Whether it is one peg's label and then disks in order of size: `Peg 1: 4 3 2`.
    fn is_stack(&self) -> bool {
        let Some(start) = self.tokens.iter().rposition(|token| token.is_one_of(":=[")) else {
            return false;
        };
        let sizes = self.tokens[start..].iter().filter(|token| token.is_name());
        let sizes: Option<Vec<u32>> = sizes.map(|disk| disk.text.parse().ok()).collect();
        self.mentions.iter().filter(|&&(index, _)| index < start).count() == 1
            && !self.cues.iter().any(|&cue| is_direction(cue) || cue == Some(Cue::Move))
            && sizes.is_some_and(|sizes| sizes.is_sorted_by(|a, b| a > b))
    }

    /// Whether a word or an arrow says that something goes from one of its pegs to another.
    pub fn is_linked(&self) -> bool {
        let [(first, _), .., (last, _)] = self.mentions[..] else { return false };
        // Between numbers, the link has to lead straight to one.
        let is_near = |&(index, _): &Mention| is_link(self.cue_before(index));
        let has_link = match self.has_only_numbers {
            true => self.mentions[1..].iter().any(is_near),
            false => self.cues[first..last].iter().any(|&cue| is_link(cue)),
        };
        // `de 1 a 2` has a word for "to" that we do not know.
        let leads_on = |two: &[Mention]| {
            self.cue_before(two[0].0) == Some(Cue::From)
                && (!self.has_only_numbers || two[1].0 - two[0].0 <= NEAR)
        };
        has_link
            || self.mentions.windows(2).any(leads_on)
            || self.marked(Cue::From).and(self.marked(Cue::To)).is_some()
    }

    /// The word or arrow that gives a direction just before `index`.
    fn cue_before(&self, index: usize) -> Option<Cue> {
        let near = (0..index)
            .rev()
            .take_while(|&near| !self.is_peg(near) && self.tokens[near].text != ",");
        let near = near.filter(|&near| !self.tokens[near].is_one_of(":=\"'")).take(NEAR);
        near.filter_map(|near| self.cues[near]).find(|&cue| is_direction(Some(cue)))
    }

    /// The peg after "from", or the one after "to" or an arrow.
    pub fn marked(&self, wanted: Cue) -> Option<Peg> {
        let is_marked = |&&(index, _): &&Mention| {
            let cue = self.cue_before(index);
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
            _ => None,
        }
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
pub fn stated_start(title: &str, wordings: &[Wording], pegs: &Pegs) -> Option<Peg> {
    let line = Line::new(title, tokens(title).collect(), wordings, pegs);
    // A call such as `hanoi(3, A, C, B)` has no link, and does not say which peg is which.
    let is_statement =
        line.is_linked() && is_title(&line.tokens) && !line.cues.contains(&Some(Cue::Legend));
    line.journey().filter(|[from, to]| is_statement && from != to).map(|[from, _]| from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeness(text: &str, names: [&str; 3]) -> Option<Likeness> {
        Line::plain(text, names).likeness(&[])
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
            ("Peg 3: 2 1", Some(Likeness::Drawing)),
        ] {
            assert_eq!(likeness(text, ["1", "2", "3"]), expected, "{text}");
        }
    }
}
