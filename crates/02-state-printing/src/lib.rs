//! Each peg is a stack, and each move is a pop and a push.

use hanoi_core::{IllegalMove, Move, Peg, Towers};

/// Moves the top `disks` disks of `from` to `to`, showing `visit` the towers after each move.
fn move_tower(
    disks: u32,
    from: Peg,
    to: Peg,
    spare: Peg,
    towers: &mut Towers,
    visit: &mut impl FnMut(Move, &Towers),
) -> Result<(), (Move, IllegalMove)> {
    if disks == 0 {
        return Ok(());
    }
    move_tower(disks - 1, from, spare, to, towers, visit)?;
    let step = Move { disk: disks, from, to };
    towers.apply(step).map_err(|rule| (step, rule))?;
    visit(step, towers);
    move_tower(disks - 1, spare, to, from, towers, visit)
}

/// Moves the top `disks` disks of `from` to `to`, showing `visit` the towers after each move.
///
/// It stops at the first illegal move, and returns the rule that the move breaks.
pub fn solve(
    disks: u32,
    from: Peg,
    to: Peg,
    spare: Peg,
    towers: &mut Towers,
    visit: &mut impl FnMut(Move, &Towers),
) -> Result<(), IllegalMove> {
    move_tower(disks, from, to, spare, towers, visit).map_err(|(_, rule)| rule)
}

mod picture;
pub use picture::picture;

#[doc(hidden)]
pub mod demo;
