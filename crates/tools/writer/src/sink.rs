//! Where the text goes.

use std::io::{self, ErrorKind, Write};
use std::thread;
use std::time::Duration;

use crate::block::Block;
use crate::pipe::Pipe;

/// Enough to make the cost of a system call small, and little enough to stay in the cache.
const BUFFER: usize = 64 * 1024;

/// Collects text, writes it in large pieces, and counts the moves in it.
pub struct Sink<'a> {
    /// Not yet written. Append to it, then call [`Sink::added`].
    pub text: Vec<u8>,
    moves: u128,
    out: &'a mut dyn Write,
    /// A quicker way to the same place as `out`.
    pipe: Option<Pipe>,
    progress: &'a mut dyn FnMut(u128),
}

impl<'a> Sink<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        pipe: Option<Pipe>,
        progress: &'a mut dyn FnMut(u128),
    ) -> Sink<'a> {
        Sink { text: Vec::new(), moves: 0, out, pipe, progress }
    }

    pub fn moves(&self) -> u128 {
        self.moves
    }

    /// Notes that the text has grown by `moves` moves, and writes it if there is enough.
    pub fn added(&mut self, moves: u128) -> io::Result<()> {
        self.moves += moves;
        if self.text.len() < BUFFER { Ok(()) } else { self.flush() }
    }

    /// Writes a block's text from where it lies. It must be the same text every time.
    pub fn block(&mut self, block: Block, text: &[u8]) -> io::Result<()> {
        self.flush()?;
        self.moves += Block::MOVES;
        write_all(self.out, self.pipe.as_mut().map_or(text, |pipe| pipe.lend(block, text)))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        write_all(self.out, &self.text)?;
        self.text.clear();
        (self.progress)(self.moves);
        self.out.flush()
    }
}

/// Like [`Write::write_all`], but it waits when a reader has made a full pipe non-blocking.
fn write_all(out: &mut dyn Write, mut text: &[u8]) -> io::Result<()> {
    while !text.is_empty() {
        match out.write(text) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => text = &text[written..],
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                thread::sleep(Duration::from_millis(1));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
