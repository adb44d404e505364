//! Turns moves into text. How much text can be made once and reused depends on the format.

mod numbered;
mod plain;
mod states;

use std::io;

use hanoi_core::Peg;
use hanoi_four_pegs::Move;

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

/// All the moves that take the smallest disks, as a tower, from one peg to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block {
    pub from: Peg,
    pub to: Peg,
}

impl Block {
    /// About 100 kB of sentences. A solution uses three blocks, which fit the cache together.
    pub const DISKS: u32 = 12;
    pub const MOVES: u128 = (1 << Block::DISKS) - 1;

    fn moves(self) -> Vec<Move> {
        let Block { from, to } = self;
        let mut moves = Vec::new();
        let mut keep = |step| moves.push(with_letters(step));
        hanoi_recursive::solve(Block::DISKS, from, to, from.third(to), &mut keep);
        moves
    }
}

/// A three-peg move as a move on any number of pegs, so that one printer serves both.
pub fn with_letters(step: hanoi_core::Move) -> Move {
    let letter = |peg: Peg| ['A', 'B', 'C'][peg.index()];
    Move { disk: step.disk, from: letter(step.from), to: letter(step.to) }
}
