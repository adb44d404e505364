//! Turns moves into text. How much text can be made once and reused depends on the format.

mod numbered;
mod plain;
mod states;

use std::io;

use hanoi_four_pegs::Move;

use crate::block::Block;
use crate::sink::Sink;
pub use numbered::Numbered;
pub use plain::Plain;
pub use states::States;

pub trait Printer {
    fn single(&mut self, step: Move, sink: &mut Sink) -> io::Result<()>;

    /// The same as [`Printer::single`] for each of the block's moves. A block never comes first.
    fn block(&mut self, block: Block, sink: &mut Sink) -> io::Result<()> {
        block.moves().into_iter().try_for_each(|step| self.single(step, sink))
    }
}
