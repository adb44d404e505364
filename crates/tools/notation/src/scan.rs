//! Goes through a text of any length, finding each move and accounting for all the rest.

use std::io::Read;
use std::mem;

use hanoi_core::Peg;

use crate::Error;
use crate::cues::{Cue, cue};
use crate::leftovers::Leftovers;
use crate::lookalike::announces_size;
use crate::pegs::Pegs;
use crate::text::Text;
use crate::token::{Kind, Token, skip_spaces, token_at, tokens};
use crate::wording::{Fields, Wording};

/// No move is longer than this, and no more of the text between moves is kept.
const REACH: usize = 4096;

/// A move as the text gives it.
pub struct Found {
    pub number: Option<u32>,
    pub from: Option<Peg>,
    pub to: Peg,
    pub line: u64,
}

pub struct Scanner<R> {
    text: Text<R>,
    wordings: Vec<Wording>,
    pegs: Pegs,
    /// Whether the user has said what a move looks like, so that nothing else can be one.
    is_certain: bool,
    at: usize,
    /// Where the text starts that no move has claimed, on this line.
    unclaimed: usize,
    line: u64,
    line_has_move: bool,
    pub leftovers: Leftovers,
}

impl<R: Read> Scanner<R> {
    pub fn new(text: Text<R>, wordings: Vec<Wording>, pegs: Pegs, is_certain: bool) -> Self {
        Scanner {
            text,
            wordings,
            pegs,
            is_certain,
            at: 0,
            unclaimed: 0,
            line: 1,
            line_has_move: false,
            leftovers: Leftovers::new(is_certain),
        }
    }

    #[inline]
    pub fn next_move(&mut self) -> Result<Option<Found>, Error> {
        loop {
            if self.text.buffer.len() - self.at < REACH && !self.text.has_ended {
                self.refill()?;
            }
            let text = &self.text.buffer;
            self.at = skip_spaces(text, self.at);
            match text.as_bytes().get(self.at) {
                None if self.text.has_ended => {
                    self.leave_unclaimed()?;
                    return self.leftovers.finish().map(|()| None);
                }
                Some(b'\n') => self.end_line()?,
                _ if text.len() - self.at < REACH && !self.text.has_ended => {}
                _ => match self.find_here() {
                    Some(fields) => return self.claim(fields).map(Some),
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
        if self.wordings.iter().all(Wording::starts_with_word) { at + wordless.count() } else { at }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        if self.at - self.unclaimed > REACH {
            self.leave_unclaimed()?;
        }
        self.text.buffer.drain(..self.unclaimed);
        (self.at, self.unclaimed) = (self.at - self.unclaimed, 0);
        Ok(self.text.fill(self.at + 2 * REACH)?)
    }

    #[inline]
    fn find_here(&self) -> Option<Fields> {
        self.wordings.iter().find_map(|wording| {
            let fields = wording.read(&self.text.buffer, self.at, &self.pegs.names)?;
            (self.is_certain || self.is_in_place(wording, &fields)).then_some(fields)
        })
    }

    /// Whether a match stands on its line as the moves do.
    #[inline]
    fn is_in_place(&self, wording: &Wording, fields: &Fields) -> bool {
        let text = &self.text.buffer;
        let (before, is_first) = (&text[self.unclaimed..self.at], !self.leftovers.has_seen_move());
        let is_indent = || before.chars().all(|c| !c.is_alphanumeric() && c != '[');
        let starts_well = !wording.starts_line
            || (!self.line_has_move || wording.ending.is_some()) && is_indent()
            || wording.has_own_lead()
            || is_first && self.is_prompt(before, wording);
        if !is_first || !starts_well {
            return starts_well && (!wording.is_bare() || wording.ends_well(text, fields.end));
        }
        // A first match that does not end as the others do is a title, if there are others,
        // unless it is plainly a move with a remark after it.
        let (line, below) =
            text[fields.end..].split_once('\n').unwrap_or((&text[fields.end..], ""));
        let has_match = |text: &str| {
            tokens(text)
                .take(REACH)
                .any(|token| wording.read(text, token.at, &self.pegs.names).is_some())
        };
        let is_title = |token: Token| {
            token.kind == Kind::Number || token.text == ":" || self.pegs.get(token.text).is_some()
        };
        let is_remark = wording.has_own_lead() && !tokens(line).any(is_title);
        let ends_well = if wording.is_inline {
            has_match(line) || !tokens(before).chain(tokens(line)).any(|token| token.is_name())
        } else {
            wording.ends_well(text, fields.end) || is_remark
        };
        ends_well || !has_match(below)
    }

    /// Piped input echoes no line break, so a prompt runs into the first move. A title that leads
    /// up to something like a move does so with a peg, a number, the word "from" or the size.
    fn is_prompt(&self, before: &str, wording: &Wording) -> bool {
        let Some(last) = tokens(before).last() else { return true };
        let starts_with_from = wording.literals().next().and_then(cue) == Some(Cue::From);
        match last.kind {
            Kind::Word => {
                !starts_with_from
                    && cue(last.text) != Some(Cue::From)
                    && self.pegs.get(last.text).is_none()
            }
            Kind::Number => !wording.is_bare(),
            _ => wording.is_inline || !announces_size(before),
        }
    }

    #[inline]
    fn claim(&mut self, fields: Fields) -> Result<Found, Error> {
        self.line_has_move = true;
        self.leave_unclaimed()?;
        let peg = |name| self.pegs.get(&self.text.buffer[name]).expect("only known names match");
        let found = Found {
            number: fields.disk,
            from: fields.from.map(peg),
            to: peg(fields.to),
            line: self.line,
        };
        self.leftovers.note_move(found.from, found.to)?;
        self.line += fields.line_breaks;
        (self.at, self.unclaimed) = (fields.end, fields.end);
        Ok(found)
    }

    #[inline]
    fn end_line(&mut self) -> Result<(), Error> {
        self.leave_unclaimed()?;
        self.at += 1;
        self.unclaimed = self.at;
        self.line += 1;
        self.line_has_move = false;
        Ok(())
    }

    #[inline]
    fn leave_unclaimed(&mut self) -> Result<(), Error> {
        let text = &self.text.buffer[mem::replace(&mut self.unclaimed, self.at)..self.at];
        let is_nothing = |byte: u8| {
            byte.is_ascii_whitespace() || self.line_has_move && byte.is_ascii_punctuation()
        };
        if text.bytes().all(is_nothing) {
            return Ok(());
        }
        self.leftovers.examine(text, self.line, self.line_has_move, &self.wordings, &self.pegs)
    }
}
