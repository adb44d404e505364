//! Stage 4: goes through a text of any length, and sorts it into moves and other text.

use std::io::Read;
use std::mem;

use hanoi_core::Peg;

use crate::error::Error;
use crate::text::Text;
use crate::token::{skip_spaces, token_at, tokens};
use crate::wording::{Layout, Match, Part, Wording};

/// No move is longer than this, and no more of the text between moves is kept.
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

pub struct Scanner<R> {
    text: Text<R>,
    wordings: Vec<Wording>,
    names: Vec<String>,
    /// Where the first move is, until we get there.
    first: Option<usize>,
    may_span_lines: bool,
    at: usize,
    /// Where the text starts that no move has claimed, on this line.
    unclaimed: usize,
    line: u64,
    line_has_move: bool,
}

impl<R: Read> Scanner<R> {
    /// If the `first` move's place is given, it counts wherever it stands, and nothing before it does.
    pub fn new(
        text: Text<R>,
        wordings: &[Wording],
        names: &[String],
        first: Option<usize>,
    ) -> Self {
        let spans_lines =
            |wording: &Wording| wording.is_periodic() || wording.parts.contains(&Part::LineBreak);
        Scanner {
            text,
            wordings: wordings.to_vec(),
            names: names.to_vec(),
            first,
            may_span_lines: wordings.iter().any(spans_lines),
            at: 0,
            unclaimed: 0,
            line: 1,
            line_has_move: false,
        }
    }

    /// The next move. Any text on the way to it goes to `other`.
    #[inline]
    pub fn next_move(
        &mut self,
        other: &mut impl FnMut(Other) -> Result<(), Error>,
    ) -> Result<Option<Found>, Error> {
        if let Some(first) = self.first.take() {
            while let Some(end) = self.text.buffer[self.at..first].find('\n') {
                self.at += end;
                self.end_line(other)?;
            }
            self.at = first;
            if let Some(found) = self.find_here(true) {
                return self.claim(found, other).map(Some);
            }
        }
        loop {
            self.at = skip_spaces(&self.text.buffer, self.at);
            if self.text.buffer.len() - self.at < REACH && !self.text.has_ended {
                self.refill(other)?;
                continue;
            }
            match self.text.buffer.as_bytes().get(self.at) {
                None => return self.leave_unclaimed(other).map(|()| None),
                Some(b'\n') => self.end_line(other)?,
                _ => match self.find_here(false) {
                    Some(found) => return self.claim(found, other).map(Some),
                    None => self.at = self.next_start(),
                },
            }
        }
    }

    /// The next place where a move could start.
    fn next_start(&self) -> usize {
        let text = &self.text.buffer;
        let at = token_at(text, self.at).map_or(self.at, |token| token.end());
        // This passes quickly over a drawing of the towers.
        let is_wordless =
            |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic() && *byte != b'\n';
        let wordless = text.as_bytes()[at..].iter().copied().take_while(is_wordless);
        let needs_word = self.wordings.iter().all(|wording| wording.parts[0].is_word());
        if needs_word { at + wordless.count() } else { at }
    }

    #[cold]
    fn refill(&mut self, other: &mut impl FnMut(Other) -> Result<(), Error>) -> Result<(), Error> {
        if self.at - self.unclaimed > REACH {
            self.leave_unclaimed(other)?;
        }
        self.text.buffer.drain(..self.unclaimed);
        (self.at, self.unclaimed) = (self.at - self.unclaimed, 0);
        Ok(self.text.fill(self.at + 2 * REACH)?)
    }

    /// A move that starts here, with its ending if it has the usual one.
    #[inline]
    fn find_here(&self, may_stand_anywhere: bool) -> Option<Match> {
        let text = &self.text.buffer;
        self.wordings.iter().find_map(|wording| {
            let found = wording.read(text, self.at, &self.names)?;
            let end = wording.after_ending(text, found.end);
            // Bare fields have nothing but their place to show that they are a move.
            let ends_well =
                end.is_some() || !wording.is_bare() || wording.ends_well(text, found.end);
            let is_in_place =
                may_stand_anywhere || ends_well && self.starts_well(wording, found.end);
            is_in_place.then_some(Match { end: end.unwrap_or(found.end), ..found })
        })
    }

    #[inline]
    fn starts_well(&self, wording: &Wording, end: usize) -> bool {
        let text = &self.text.buffer;
        let before = || text[self.unclaimed..self.at].chars().rev();
        let is_in_place = match wording.layout {
            Layout::StartsLine => {
                (!self.line_has_move || wording.ending.is_some())
                    && !before().any(|c| c.is_alphanumeric() || c == '[')
            }
            // After other words, one move alone on its line is more likely a total.
            Layout::Inline if !self.line_has_move && before().any(char::is_alphabetic) => {
                let mut rest =
                    tokens(&text[end..]).take_while(|token| token.text != "\n" && token.at < REACH);
                rest.any(|token| wording.read(text, end + token.at, &self.names).is_some())
            }
            _ => true,
        };
        is_in_place || wording.has_own_lead()
    }

    #[inline]
    fn claim(
        &mut self,
        found: Match,
        other: &mut impl FnMut(Other) -> Result<(), Error>,
    ) -> Result<Found, Error> {
        self.line_has_move = true;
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
    fn end_line(
        &mut self,
        other: &mut impl FnMut(Other) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.leave_unclaimed(other)?;
        self.at += 1;
        self.unclaimed = self.at;
        self.line += 1;
        self.line_has_move = false;
        Ok(())
    }

    #[inline]
    fn leave_unclaimed(
        &mut self,
        other: &mut impl FnMut(Other) -> Result<(), Error>,
    ) -> Result<(), Error> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;

    #[test]
    fn all_the_text_is_either_a_move_or_handed_over() {
        let Pattern(wording) = "{from} > {to}".parse().unwrap();
        let text = Text::new(&b"Title\nA > B ok\n\nB > D\nB > C"[..]);
        let mut scanner = Scanner::new(text, &[wording], &["A", "B", "C"].map(String::from), None);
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
}
