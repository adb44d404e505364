//! The start of a text, as tokens that are quick to compare.

use std::collections::HashMap;
use std::ops::Range;

use crate::cues::{Cue, cue};
use crate::token::{Kind, Token, tokens};

/// The shape of every number. Any other token's shape is its text, whatever the case.
pub const NUMBER: u32 = 0;
pub const LINE_BREAK: u32 = 1;
/// A line of more tokens is not searched for each row on it, which would take quadratic time.
pub const LONGEST_LINE: usize = 200;

/// It starts and ends with a line break, and has no two in a row.
pub struct Window<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub shapes: Vec<u32>,
    pub cues: Vec<Option<Cue>>,
    /// For each token, the indices of the tokens on its line.
    pub lines: Vec<Range<usize>>,
    pub line_count: usize,
    /// Whether it holds all of the text.
    pub is_whole: bool,
}

impl<'a> Window<'a> {
    pub fn new(text: &'a str, size: usize) -> Window<'a> {
        let line_break = |at| Token { kind: Kind::LineBreak, text: "", at };
        let mut all = vec![line_break(0)];
        all.extend(tokens(text).take(size));
        let is_whole = all.len() <= size;
        all.push(line_break(text.len()));
        all.dedup_by(|next, last| next.kind == Kind::LineBreak && last.kind == Kind::LineBreak);

        let mut known = HashMap::new();
        let (shapes, mut cues): (Vec<_>, Vec<_>) = (all.iter())
            .map(|token| match token.kind {
                Kind::Number => (NUMBER, None),
                Kind::LineBreak => (LINE_BREAK, None),
                Kind::Word | Kind::Mark => {
                    let shape = known.len() as u32 + 2;
                    let entry = known.entry(token.text.to_ascii_lowercase());
                    *entry.or_insert_with(|| (shape, cue(token.text)))
                }
            })
            .unzip();

        for (cue, pair) in cues.iter_mut().zip(all.windows(2)) {
            // Without a shaft, this is a comparison or a shift.
            if pair[0].text == "<" && !pair[1].text.starts_with(['-', '=']) {
                *cue = None;
            }
        }

        let mut lines = Vec::new();
        for line in all.split_inclusive(|token| token.kind == Kind::LineBreak) {
            let start = lines.len();
            lines.resize(start + line.len(), start..start + line.len() - 1);
        }
        let line_count = all.iter().filter(|token| token.kind == Kind::LineBreak).count() - 1;
        Window { text, tokens: all, shapes, cues, lines, line_count, is_whole }
    }

    /// The text of some tokens, with the spaces between them.
    pub fn slice(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.tokens[tokens.start].at..self.tokens[tokens.end - 1].end()]
    }

    /// The words that come before the token at `index` on its line.
    pub fn words_before(&self, index: usize) -> impl Iterator<Item = &'a str> {
        let start = self.lines[index].start.max(index.saturating_sub(LONGEST_LINE));
        let words = self.tokens[start..index].iter().filter(|token| token.kind == Kind::Word);
        words.map(|token| token.text)
    }

    /// The nearest cue before `index` that says which way a move goes, if there is one close by.
    pub fn direction_before(&self, index: usize, floor: usize) -> Option<Cue> {
        const NEAR: usize = 4;
        let floor = floor.max(self.lines[index].start).max(index.saturating_sub(NEAR));
        let mut cues = self.cues[floor..index].iter().rev().flatten().copied();
        cues.find(|cue| !matches!(cue, Cue::Disk | Cue::Move))
    }
}
