//! Stage 1: splits the start of a text into tokens, and notes where each stands.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;

use crate::cues::{Cue, cue, cues, is_title, moves_tower, names_one_disk, size_in};
use crate::pegs::is_role;
use crate::stacks;
use crate::token::{Kind, NOTHINGS, Token, holds, is_letter, is_prefix, tokens};

/// The most tokens before, between or after the two names of a move.
pub const WIDEST: usize = 32;

/// Where two names are in the window.
pub type Site = [usize; 2];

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
    /// For each token: itself, its cue and its line.
    pub tokens: Vec<Token<'a>>,
    pub cues: Vec<Option<Cue>>,
    pub lines: Vec<Line>,
    /// How many lines hold something other than the towers.
    pub line_count: usize,
}

impl<'a> Window<'a> {
    /// Takes `all` the tokens of `text`.
    pub fn new(text: &'a str, all: Vec<Token<'a>>) -> Self {
        let are_drawn = stacks::are_drawn(text);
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
        Window { text, tokens, cues: all_cues, lines, line_count }
    }

    /// Whether a token could be a peg or a disk, and not only a word that goes with one.
    pub fn could_be_name(&self, index: usize) -> bool {
        let token = self.tokens[index];
        let is_free = self.cues[index].is_none() || is_letter(token.text);
        token.is_name()
            && is_free
            && !holds(&NOTHINGS, token.text)
            && !is_prefix(&self.tokens, index)
    }

    pub fn share_line(&self, one: usize, other: usize) -> bool {
        self.lines[one].at == self.lines[other].at
    }

    #[cfg(test)]
    pub fn plain(text: &'a str) -> Self {
        Window::new(text, tokens(text).collect())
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

/// Takes words that only come together as one, so that `far end` has the same shape as `left`.
pub fn join_phrases(text: &str) -> Vec<Token<'_>> {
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
        is_plain(one) && is_plain(next) && is_bound(one) && is_bound(next)
    };
    let join = |words: &[Token]| &text[words[0].at..words[words.len() - 1].end()];
    all.chunk_by(are_joined).map(|words| Token { text: join(words), ..words[0] }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_two_words_becomes_one_token() {
        let all = join_phrases("left > far end\nfar end > mid");
        let texts: Vec<&str> = all.iter().map(|token| token.text).collect();
        assert_eq!(texts, ["left", ">", "far end", "\n", "far end", ">", "mid"]);
    }
}
