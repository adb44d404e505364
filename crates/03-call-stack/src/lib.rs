//! Every call gets a frame, which remembers its arguments and where to continue.

use hanoi_core::{Move, Peg};

/// The recursive solution, telling `visit` of every call and return as well as every move.
pub fn trace(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Event)) {
    visit(Event::Call(Call { disks, from, to, spare }));
    if disks > 0 {
        trace(disks - 1, from, spare, to, visit); // Step 1
        visit(Event::Move(Move { disk: disks, from, to })); // Step 2
        trace(disks - 1, spare, to, from, visit); // Step 3
    }
    visit(Event::Return);
}

/// One thing that happens while the recursion runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A call begins.
    Call(Call),
    /// The newest call moves its largest disk.
    Move(Move),
    /// The newest call ends.
    Return,
}

/// The arguments of one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub disks: u32,
    pub from: Peg,
    pub to: Peg,
    pub spare: Peg,
}

mod stack;
pub use stack::{Frame, follow};

#[doc(hidden)]
pub mod demo;
