//! A stream of plain text: decoded, with `\n` for every kind of line break, and without colours.

use std::io::{self, Read};

use crate::decode::{Encoding, decode};

const CHUNK: u64 = 64 * 1024;
const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// A whole file as plain text.
pub fn tidy(bytes: &[u8]) -> String {
    let mut text = String::new();
    Tidier::Plain.push(&decode(bytes), &mut text);
    text
}

/// One line of someone else's text, made safe to print.
pub fn printable(line: &str) -> String {
    let mut safe = String::new();
    for c in line.chars() {
        let turns_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => safe.push(' '),
            _ if c.is_control() || turns_text => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// The start of a line, made safe to print.
pub fn excerpt(line: &str) -> String {
    const LONGEST: usize = 60;
    let line = line.trim();
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

pub struct Text<R> {
    input: R,
    bytes: Vec<u8>,
    decoded: String,
    encoding: Option<Encoding>,
    tidier: Tidier,
    /// What has been read, and not yet dropped by the caller.
    pub buffer: String,
    pub has_ended: bool,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> Text<R> {
        Text {
            input,
            bytes: Vec::new(),
            decoded: String::new(),
            encoding: None,
            tidier: Tidier::Plain,
            buffer: String::new(),
            has_ended: false,
        }
    }

    /// Reads until the buffer holds `length` bytes, or the input ends.
    pub fn fill(&mut self, length: usize) -> io::Result<()> {
        while self.buffer.len() < length && !self.has_ended {
            let read = self.input.by_ref().take(CHUNK).read_to_end(&mut self.bytes)?;
            self.has_ended = (read as u64) < CHUNK;
            let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(&self.bytes));
            self.decoded.clear();
            let used = encoding.decode(&self.bytes, self.has_ended, &mut self.decoded);
            self.bytes.drain(..used);
            self.tidier.push(&self.decoded, &mut self.buffer);
        }
        Ok(())
    }
}

/// Where we are in a line break or an escape sequence, either of which can span two chunks.
#[derive(Clone, Copy, PartialEq)]
enum Tidier {
    Plain,
    AfterReturn,
    AfterEscape,
    /// After `ESC [`, as in a colour.
    InControl,
    /// After `ESC ]`, as in a window's title.
    InCommand,
}

impl Tidier {
    fn push(&mut self, mut chunk: &str, text: &mut String) {
        // These three tests take many bytes at a time, and most text passes them.
        let is_tidy = chunk.is_ascii() && !chunk.contains('\r') && !chunk.contains(ESCAPE);
        if is_tidy && *self == Tidier::Plain {
            return text.push_str(chunk);
        }
        loop {
            if *self == Tidier::Plain {
                let (tidy, rest) = chunk.split_at(tidy_length(chunk));
                text.push_str(tidy);
                chunk = rest;
            }
            let Some(c) = chunk.chars().next() else { return };
            chunk = &chunk[c.len_utf8()..];
            *self = self.after(c, text);
        }
    }

    fn after(self, c: char, text: &mut String) -> Tidier {
        match (self, c) {
            (_, ESCAPE) => Tidier::AfterEscape,
            (Tidier::AfterReturn, '\n') => Tidier::Plain,
            (Tidier::AfterReturn, '\r') => Tidier::AfterReturn,
            (_, '\r' | '\n') => {
                text.push('\n');
                if c == '\r' { Tidier::AfterReturn } else { Tidier::Plain }
            }
            (Tidier::AfterEscape, '[') => Tidier::InControl,
            (Tidier::AfterEscape, ']') => Tidier::InCommand,
            (Tidier::AfterEscape, ' '..='/') | (Tidier::InControl, ' '..='?') => self,
            (Tidier::InCommand, _) if c != BELL => Tidier::InCommand,
            (Tidier::AfterEscape | Tidier::InControl | Tidier::InCommand, _) => Tidier::Plain,
            // A byte order mark and a zero-width space.
            (_, '\u{feff}' | '\u{200b}') => Tidier::Plain,
            _ => {
                text.push(if !c.is_ascii() && c.is_whitespace() { ' ' } else { c });
                Tidier::Plain
            }
        }
    }
}

/// How much of `chunk` can be copied as it is.
fn tidy_length(chunk: &str) -> usize {
    let is_untidy = |c: char| {
        matches!(
            c,
            '\r' | ESCAPE | '\u{a0}' | '\u{2000}'
                ..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
        )
    };
    chunk.find(is_untidy).unwrap_or(chunk.len())
}
