//! A stream of plain text: decoded, with `\n` for every kind of line break, and without colours.

use std::borrow::Cow;
use std::io::{self, Read};

use anstream::adapter::strip_str;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::Error;

const CHUNK: usize = 64 * 1024;
/// An endless run of NULs or colour codes would never fill the buffer.
const MOST_DROPPED: usize = 16 << 20;
const ESCAPE: char = '\x1b';
/// No colour code or window title is longer.
const LONGEST_ESCAPE: usize = 256;

/// A whole file as plain text.
pub fn tidy(bytes: &[u8]) -> String {
    let mut text = Text::new(bytes);
    text.fill(usize::MAX).expect("reading from memory cannot fail");
    text.buffer
}

pub struct Text<R> {
    /// A byte order mark decides the encoding. Without one, the bytes come as they are.
    input: DecodeReaderBytes<R, Vec<u8>>,
    bytes: Vec<u8>,
    is_after_return: bool,
    /// What has been read, and not yet dropped by the caller.
    pub buffer: String,
    pub has_ended: bool,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> Text<R> {
        Text {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            bytes: Vec::new(),
            is_after_return: false,
            buffer: String::new(),
            has_ended: false,
        }
    }

    /// Reads until the buffer holds `length` bytes, or the input ends.
    pub fn fill(&mut self, length: usize) -> io::Result<()> {
        let mut patience = length.saturating_add(MOST_DROPPED);
        while self.buffer.len() < length && !self.has_ended {
            patience = (patience.checked_sub(CHUNK))
                .ok_or_else(|| io::Error::other(Error::NotText.to_string()))?;
            let mut bytes = std::mem::take(&mut self.bytes);
            self.has_ended =
                self.input.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? < CHUNK;
            let whole = if self.has_ended { bytes.len() } else { whole_length(&bytes) };
            self.push_without_colours(&characters(&bytes[..whole]));
            bytes.drain(..whole);
            self.bytes = bytes;
        }
        Ok(())
    }

    fn push_without_colours(&mut self, chunk: &str) {
        // These tests take many bytes at a time, and most text passes them all.
        let is_tidy = chunk.is_ascii()
            && !chunk.contains('\r')
            && !chunk.contains('\0')
            && !self.is_after_return;
        let mut push = |piece| if is_tidy { self.buffer.push_str(piece) } else { self.push(piece) };
        let mut rest = chunk;
        while let Some(start) = rest.find(ESCAPE) {
            // A code that is never closed must not hide the lines below it.
            let end = rest[start..].find('\n').map_or(rest.len(), |length| start + length);
            push(&rest[..start]);
            strip_str(&rest[start..end]).for_each(&mut push);
            rest = &rest[end..];
        }
        push(rest);
    }

    fn push(&mut self, mut chunk: &str) {
        while !chunk.is_empty() {
            let (tidy, rest) = chunk.split_at(tidy_length(chunk));
            if !tidy.is_empty() {
                let is_second_half = self.is_after_return && tidy.starts_with('\n');
                self.buffer.push_str(&tidy[usize::from(is_second_half)..]);
                self.is_after_return = false;
            }
            let mut rest = rest.chars();
            match rest.next() {
                Some('\r') if !self.is_after_return => {
                    self.buffer.push('\n');
                    self.is_after_return = true;
                }
                // Without its NULs, UTF-16 that has no byte order mark reads like any other text.
                None | Some('\r' | '\0' | '\u{feff}' | '\u{200b}') => {}
                Some(_) => self.push(" "),
            }
            chunk = rest.as_str();
        }
    }
}

/// The length of a chunk, without a character or a colour code that its end may cut in two.
fn whole_length(bytes: &[u8]) -> usize {
    let backwards = || bytes.iter().enumerate().rev();
    let escape = backwards().take(LONGEST_ESCAPE).find(|&(_, &byte)| byte == ESCAPE as u8);
    let lead = || backwards().take(3).find(|&(_, &byte)| byte >= 0xC0);
    escape.or_else(lead).map_or(bytes.len(), |(at, _)| at)
}

/// A byte that is not UTF-8 becomes the character with its number. One stand-in for them all would
/// make different pegs look the same.
fn characters(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().copied().map(char::from));
        }
        text.into()
    })
}

/// How much of `chunk` can be copied as it is.
fn tidy_length(chunk: &str) -> usize {
    let is_untidy = |c: char| {
        matches!(c, '\r' | '\0' | '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
            || ('\u{2000}'..='\u{200b}').contains(&c)
    };
    chunk.find(is_untidy).unwrap_or(chunk.len())
}
