//! What the user knows about a list. The rest is inferred.

use hanoi_core::Towers;

use crate::pattern::Pattern;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub disks: Option<u32>,
    /// The start peg, as the list names it.
    pub from: Option<String>,
    /// The goal, as the list names it.
    pub to: Option<String>,
    /// The position before move 1, if that is not a whole tower.
    pub start: Option<Towers>,
    pub pattern: Option<Pattern>,
}
