//! Stage 4: goes through a text of any length, and sorts it into moves and other text.

use std::io::Read;
use std::mem;

use hanoi_core::Peg;

use crate::cues::{Cue, cue, size_in};
use crate::error::Error;
use crate::text::Text;
use crate::token::{Token, same, skip_spaces, token_at, tokens};
use crate::wording::{Layout, Match, Part, Wording};

/// No move is longer than this. A longer stretch without one is handed over before the next refill.
const REACH: usize = 4096;

/// A move as the text gives it.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub number: Option<u32>,
    pub from: Option<Peg>,
    pub to: Peg,
    pub line: u64,
}

/// Text that is not a move: a line, what is beside a move, or a piece of a very long line.
#[derive(Clone, Copy, Debug)]
pub struct Other<'a> {
    pub text: &'a str,
    pub line: u64,
    pub is_beside_move: bool,
}

/// What takes the text that is not a move, and may refuse it.
pub type Sink<'s> = dyn FnMut(Other) -> Result<(), Error> + 's;

pub struct Scanner<R> {
    text: Text<R>,
    wordings: Vec<Wording>,
    names: Vec<String>,
    /// Whether the first move is still to come, so that a prompt may run into it.
    may_have_prompt: bool,
    may_span_lines: bool,
    at: usize,
    /// Where the text starts that no move has claimed, on this line.
    unclaimed: usize,
    line: u64,
    line_has_move: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(text: Text<R>, wordings: &[Wording], names: &[String], is_learnt: bool) -> Self {
        let spans_lines =
            |wording: &Wording| wording.is_periodic() || wording.parts.contains(&Part::LineBreak);
        Scanner {
            text,
            wordings: wordings.to_vec(),
            names: names.to_vec(),
            may_have_prompt: is_learnt,
            may_span_lines: wordings.iter().any(spans_lines),
            at: 0,
            unclaimed: 0,
            line: 1,
            line_has_move: false,
        }
    }

    /// The next move. Any text on the way to it goes to `other`.
    #[inline]
    pub fn next_move(&mut self, other: &mut Sink) -> Result<Option<Found>, Error> {
        loop {
            self.at = skip_spaces(&self.text.buffer, self.at);
            if self.text.buffer.len() - self.at < REACH && !self.text.has_ended {
                self.refill(other)?;
                continue;
            }
            match self.text.buffer.as_bytes().get(self.at) {
                None => return self.leave_unclaimed(other).map(|()| None),
                Some(b'\n') => self.end_line(other)?,
                _ => match self.find_here() {
                    Some(found) => return self.claim(found, other).map(Some),
                    None => self.at = self.next_start(),
                },
            }
        }
    }

    /// The next place where a move could start.
    fn next_start(&self) -> usize {
        let text = &self.text.buffer;
        let Some(token) = token_at(text, self.at) else { return self.at };
        // A prompt with no space after it joins the first word of the move.
        let joined =
            self.wordings.iter().filter(|wording| self.may_have_prompt && wording.has_own_lead());
        let prompts = joined.filter_map(|wording| token.text.strip_suffix(wording.words().next()?));
        let at =
            token.at + prompts.map(str::len).find(|&length| length > 0).unwrap_or(token.text.len());
        // This passes quickly over a drawing of the towers.
        let is_wordless =
            |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic() && *byte != b'\n';
        let wordless = text.as_bytes()[at..].iter().copied().take_while(is_wordless);
        let needs_word = self.wordings.iter().all(|wording| wording.parts[0].is_word());
        if needs_word { at + wordless.count() } else { at }
    }

    #[cold]
    fn refill(&mut self, other: &mut Sink) -> Result<(), Error> {
        if self.at - self.unclaimed > REACH {
            self.leave_unclaimed(other)?;
        }
        self.text.buffer.drain(..self.unclaimed);
        (self.at, self.unclaimed) = (self.at - self.unclaimed, 0);
        Ok(self.text.fill(self.at + 2 * REACH)?)
    }

    /// A move that starts here, with its ending if it has the usual one.
    #[inline]
    fn find_here(&self) -> Option<Match> {
        let text = &self.text.buffer;
        self.wordings.iter().find_map(|wording| {
            let found = wording.read(text, self.at, &self.names)?;
            let end = wording.after_ending(text, found.end);
            // Bare fields have nothing but their place to show that they are a move, and above the
            // list a title can start just as a move does.
            let needs_ending = || wording.is_bare() || self.may_have_prompt;
            let ends_well = end.is_some() || wording.ends_well(text, found.end) || !needs_ending();
            (ends_well && self.starts_well(wording, found.end))
                .then_some(Match { end: end.unwrap_or(found.end), ..found })
        })
    }

    #[inline]
    fn starts_well(&self, wording: &Wording, end: usize) -> bool {
        let before = &self.text.buffer[self.unclaimed..self.at];
        let is_in_place = match wording.layout {
            Layout::StartsLine => {
                // A bracket may open a list of all the moves, but before a bare field it is a stack's.
                let has_bracket = matches!(wording.parts[0], Part::Literal(_));
                let before = if has_bracket { before.trim_end_matches([' ', '[']) } else { before };
                (!self.line_has_move || wording.ending.is_some())
                    && !before.contains(|c: char| c.is_alphanumeric() || c == '[')
                    || self.may_have_prompt && is_prompt(before, &self.names)
            }
            // Among other words, one move alone on its line is more likely a title or a total.
            Layout::Inline if !self.line_has_move && before.contains(char::is_alphabetic) => {
                let text = &self.text.buffer;
                !text[self.at..end].contains('\n')
                    && self
                        .rest_of_line(end)
                        .any(|token| wording.read(text, end + token.at, &self.names).is_some())
            }
            _ => {
                !self.may_have_prompt
                    || before.len() > REACH
                    || size_in(&Vec::from_iter(tokens(before))).is_none()
            }
        };
        is_in_place || wording.has_own_lead()
    }

    fn rest_of_line(&self, at: usize) -> impl Iterator<Item = Token<'_>> {
        tokens(&self.text.buffer[at..]).take_while(|token| token.text != "\n" && token.at < REACH)
    }

    #[inline]
    fn claim(&mut self, found: Match, other: &mut Sink) -> Result<Found, Error> {
        (self.line_has_move, self.may_have_prompt) = (true, false);
        self.leave_unclaimed(other)?;
        let Match { number, from, to, end } = found;
        let line = self.line;
        if self.may_span_lines {
            self.line +=
                self.text.buffer[self.at..end].bytes().filter(|&byte| byte == b'\n').count() as u64;
        }
        (self.at, self.unclaimed) = (end, end);
        Ok(Found { number, from, to, line })
    }

    #[inline]
    fn end_line(&mut self, other: &mut Sink) -> Result<(), Error> {
        self.leave_unclaimed(other)?;
        self.at += 1;
        self.unclaimed = self.at;
        self.line += 1;
        self.line_has_move = false;
        Ok(())
    }

    #[inline]
    fn leave_unclaimed(&mut self, other: &mut Sink) -> Result<(), Error> {
        let unclaimed = mem::replace(&mut self.unclaimed, self.at)..self.at;
        let is_nothing = |byte: &u8| {
            byte.is_ascii_whitespace() || self.line_has_move && byte.is_ascii_punctuation()
        };
        if self.text.buffer.as_bytes()[unclaimed.clone()].iter().all(is_nothing) {
            return Ok(());
        }
        other(Other {
            text: &self.text.buffer[unclaimed],
            line: self.line,
            is_beside_move: self.line_has_move,
        })
    }
}

/// Piped input echoes no line break, so a prompt runs into the first move. A title that leads up to
/// something like a move does so with a peg, a number, the word "from" or the size.
fn is_prompt(before: &str, names: &[String]) -> bool {
    if before.len() > REACH / 4 {
        return false;
    }
    let before: Vec<Token> = tokens(before).collect();
    let is_peg = |token: &Token| names.iter().any(|name| same(name, token.text));
    let is_source = |two: &[Token]| cue(two[0].text) == Some(Cue::From) && is_peg(&two[1]);
    match before[..] {
        _ if before.windows(2).any(is_source) => false,
        [.., peg, mark] if mark.text == "," && is_peg(&peg) => false,
        [.., last] => {
            !(last.text == "["
                || last.is_number()
                || is_peg(&last)
                || cue(last.text) == Some(Cue::From)
                || size_in(&before).is_some())
        }
        [] => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;

    #[test]
    fn all_the_text_is_either_a_move_or_handed_over() {
        let Pattern(wording) = "{from} > {to}".parse().unwrap();
        let text = Text::new(&b"Title\nA > B ok\n\nB > D\nB > C"[..]);
        let mut scanner = Scanner::new(text, &[wording], &["A", "B", "C"].map(String::from), false);
        let (mut moves, mut others) = (Vec::new(), Vec::new());
        let mut keep = |other: Other| {
            others.push(format!("{}:{}", other.line, other.text));
            Ok(())
        };
        while let Some(found) = scanner.next_move(&mut keep).unwrap() {
            moves.push((found.line, found.to));
        }
        assert_eq!(moves, [(2, Peg::B), (5, Peg::C)]);
        assert_eq!(others, ["1:Title", "2: ok", "4:B > D"]);
    }

    #[test]
    fn a_prompt_is_told_from_a_title() {
        let prompts = ["Size? ", "Going from ", "For 2 disks: "].map(|text| is_prompt(text, &[]));
        assert_eq!(prompts, [true, false, false]);
    }
}
