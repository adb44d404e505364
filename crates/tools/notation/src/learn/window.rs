//! Stage 1: splits the start of a text into tokens, and notes where each stands.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;

use crate::cues::{Cue, cue, cues, is_title, moves_tower, names_one_disk, size_in};
use crate::pegs::is_role;
use crate::stacks;
use crate::token::{
    Kind, NOTHINGS, Token, commonest, holds, is_letter, is_ordinal, is_prefix, tokens,
};

/// The most tokens before, between or after the two names of a move.
pub const WIDEST: usize = 32;

/// Where two names are in the window.
pub type Site = [usize; 2];

/// When two words are taken as one name, so that `far end` has the same shape as `left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joining {
    /// Neither occurs without the other.
    Always,
    Never,
    /// One of them does not, as in `far left` and `far right`.
    OneSided,
}

#[derive(Clone)]
pub struct Line {
    pub tokens: Range<usize>,
    /// Where it starts in the text.
    pub at: usize,
    pub is_title: bool,
    /// Whether it is about several disks, and so is no move.
    pub moves_tower: bool,
}

/// The first tokens of a text, without its line breaks.
pub struct Window<'a> {
    pub text: &'a str,
    pub joining: Joining,
    /// For each token: itself, its cue and its line.
    pub tokens: Vec<Token<'a>>,
    pub cues: Vec<Option<Cue>>,
    pub lines: Vec<Line>,
    /// How many lines hold something other than the towers.
    pub line_count: usize,
    /// Whether the pegs are called after the parameters that hold them: `from from to aux`.
    names_parameters: bool,
    /// Words such as `goal` and `Hanoi` that come too often for a title, and so may be pegs.
    repeated_titles: Vec<&'a str>,
}

impl<'a> Window<'a> {
    pub fn new(text: &'a str, joining: Joining) -> Self {
        let all = join_phrases(text, joining);
        let are_drawn = stacks::are_drawn(text);
        let names_parameters = names_parameters(&all);
        let (mut tokens, mut all_cues, mut lines, mut line_count) = (vec![], vec![], vec![], 0);
        for line in all.split(|token| token.kind == Kind::LineBreak).filter(|line| !line.is_empty())
        {
            let line = if are_drawn { stacks::fold(line.to_vec()) } else { line.to_vec() };
            let moves_tower = size_in(&line) > Some(1) || moves_tower(&line);
            let place = Line {
                tokens: tokens.len()..tokens.len() + line.len(),
                at: line[0].at,
                is_title: moves_tower || is_title(&line) && !names_one_disk(&line),
                moves_tower,
            };
            lines.extend(iter::repeat_n(place, line.len()));
            line_count += usize::from(line.iter().all(|token| token.kind != Kind::Stack));
            all_cues.extend(cues(&line));
            tokens.extend(line);
        }
        let repeated_titles = repeated_titles(&tokens);
        Window {
            text,
            joining,
            tokens,
            cues: all_cues,
            lines,
            line_count,
            names_parameters,
            repeated_titles,
        }
    }

    /// Whether a token could be a peg or a disk, and not only a word that goes with one.
    pub fn could_be_name(&self, index: usize) -> bool {
        let token = self.tokens[index];
        let is_free = self.cues[index].is_none()
            || is_letter(token.text)
            || self.names_parameters
            || self.cues[index] == Some(Cue::Puzzle) && self.repeated_titles.contains(&token.text);
        token.is_name()
            && is_free
            && !holds(&NOTHINGS, token.text)
            && !is_ordinal(&self.tokens, index)
            && !is_prefix(&self.tokens, index)
    }

    pub fn share_line(&self, one: usize, other: usize) -> bool {
        self.lines[one].at == self.lines[other].at
    }

    #[cfg(test)]
    pub fn sites_around(&self, link: &str) -> Vec<Site> {
        let links = (0..self.tokens.len()).filter(|&at| self.tokens[at].text == link);
        links.map(|at| [at - 1, at + 1]).collect()
    }

    pub fn follows_space(&self, index: usize) -> bool {
        self.text[..self.tokens[index].at].ends_with(char::is_whitespace)
    }
}

fn repeated_titles<'a>(all: &[Token<'a>]) -> Vec<&'a str> {
    const MOST_IN_TITLES: usize = 3;
    let words = || all.iter().map(|token| token.text);
    let mut titles = commonest(words().filter(|word| cue(word) == Some(Cue::Puzzle)));
    titles.retain(|title| words().filter(|word| word == title).count() > MOST_IN_TITLES);
    titles
}

/// Whether `from` or `to` stands where a source should: `from from`, or `FROM -> TO` again and again.
fn names_parameters(all: &[Token]) -> bool {
    let leads_to_arrow = |at: &usize| {
        let next = all[at + 1..].iter().take(2).find(|next| !next.text.starts_with('-'));
        holds(&["from", "to"], all[*at].text)
            && next.is_some_and(|next| cue(next.text) == Some(Cue::Arrow))
    };
    all.windows(2).any(|two| two[0].text == "from" && holds(&["from"], two[1].text))
        || (0..all.len()).filter(leads_to_arrow).count() > 1
}

fn join_phrases(text: &str, joining: Joining) -> Vec<Token<'_>> {
    let all: Vec<Token> = tokens(text).collect();
    let (mut words, mut pairs) = (HashMap::new(), HashMap::new());
    all.iter().for_each(|token| *words.entry(token.text).or_insert(0) += 1);
    all.windows(2).for_each(|two| *pairs.entry([two[0].text, two[1].text]).or_insert(0) += 1);
    let is_plain = |token: &Token| {
        token.is_word()
            && !is_letter(token.text)
            && (cue(token.text).is_none() || is_role(token.text))
    };
    let are_joined = |one: &Token, next: &Token| {
        // The window may end between the two.
        let is_bound = |word: &Token| 8 * pairs[&[one.text, next.text]] >= 7 * words[word.text];
        let is_one_script = one.text.is_ascii() == next.text.is_ascii() || one.end() < next.at;
        let are_bound = || match joining {
            Joining::Always => is_bound(one) && is_bound(next),
            Joining::Never => false,
            Joining::OneSided => is_bound(one) || is_bound(next),
        };
        is_plain(one) && is_plain(next) && is_one_script && are_bound()
    };
    let join = |words: &[Token]| &text[words[0].at..words[words.len() - 1].end()];
    all.chunk_by(are_joined).map(|words| Token { text: join(words), ..words[0] }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_two_words_becomes_one_token() {
        let window = Window::new("left > far end\nfar end > mid", Joining::Always);
        let texts: Vec<&str> = window.tokens.iter().map(|token| token.text).collect();
        assert_eq!(texts, ["left", ">", "far end", "far end", ">", "mid"]);
    }
}
