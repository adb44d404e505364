//! A stream of plain text: decoded, with ordinary spaces, and without colours.

use std::io::{self, Read};

use anstream::adapter::strip_str;
use hanoi_text::Decoder;

use crate::error::Error;

const CHUNK: usize = 64 * 1024;
/// An endless run of colour codes would never fill the buffer.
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
    input: R,
    decoder: Decoder,
    /// The end of the last chunk, if that may have cut a colour code in two.
    held_back: String,
    /// What has been read, and not yet dropped by the caller.
    pub buffer: String,
    pub has_ended: bool,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> Text<R> {
        let (decoder, held_back, buffer) = Default::default();
        Text { input, decoder, held_back, buffer, has_ended: false }
    }

    /// Reads until the buffer holds `length` bytes, or the input ends.
    pub fn fill(&mut self, length: usize) -> io::Result<()> {
        let mut patience = length.saturating_add(MOST_DROPPED);
        while self.buffer.len() < length && !self.has_ended {
            patience = (patience.checked_sub(CHUNK))
                .ok_or_else(|| io::Error::other(Error::NotText.to_string()))?;
            let mut bytes = Vec::with_capacity(CHUNK);
            self.has_ended =
                self.input.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? < CHUNK;
            let mut chunk = self.decoder.decode(&bytes, self.has_ended);
            chunk.insert_str(0, &self.held_back);
            let may_be_cut = |at: &usize| !self.has_ended && chunk.len() - at < LONGEST_ESCAPE;
            let whole = chunk.rfind(ESCAPE).filter(may_be_cut).unwrap_or(chunk.len());
            self.held_back = chunk.split_off(whole);
            self.push_without_colours(&chunk);
        }
        Ok(())
    }

    fn push_without_colours(&mut self, mut chunk: &str) {
        while let Some(start) = chunk.find(ESCAPE) {
            // A code that is never closed must not hide the lines below it.
            let end = chunk[start..].find('\n').map_or(chunk.len(), |length| start + length);
            self.push(&chunk[..start]);
            strip_str(&chunk[start..end]).for_each(|piece| self.push(piece));
            chunk = &chunk[end..];
        }
        self.push(chunk);
    }

    /// Word processors and web pages have spaces of their own.
    fn push(&mut self, piece: &str) {
        let is_odd_space = |c| {
            matches!(c, '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
        };
        if piece.is_ascii() {
            self.buffer.push_str(piece);
        } else {
            self.buffer.push_str(&piece.replace(is_odd_space, " "));
        }
    }
}
