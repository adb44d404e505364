//! The piece that a tall tower's solution repeats.

use hanoi_core::Peg;
use hanoi_four_pegs::Move;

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

    pub fn moves(self) -> Vec<Move> {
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
