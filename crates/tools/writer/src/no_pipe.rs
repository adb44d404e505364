//! Stands in for `pipe.rs` on systems other than Linux, where a pipe is written like any file.

use crate::block::Block;

pub enum Pipe {}

impl Pipe {
    pub fn on_stdout() -> Option<Pipe> {
        None
    }

    pub fn lend<'a>(&mut self, _: Block, _: &'a [u8]) -> &'a [u8] {
        match *self {}
    }
}
