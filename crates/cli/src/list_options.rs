//! The options that say how to read a list of moves, for every command that reads one.

use anyhow::{Result, ensure};
use hanoi_core::Towers;
use hanoi_lesson::MAX_DISKS;
use hanoi_notation::{Options, Pattern};

use crate::args;
use crate::numbers::check_disks;

#[derive(clap::Args)]
pub struct ListOptions {
    /// The number of disks, or the one size to run a program for [default: inferred; 1 to 10]
    #[arg(long, value_name = "N", value_parser = args::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
    /// The start peg, as the list names it [default: the peg that move 1 leaves]
    #[arg(long, value_name = "P")]
    from: Option<String>,
    /// The goal, as the list names it [default: either of the others]
    #[arg(long, value_name = "P")]
    to: Option<String>,
    /// Start from this position: each disk's peg, largest disk first, as in ACB
    #[arg(long, value_name = "POSITION", value_parser = args::position, conflicts_with = "from")]
    start: Option<Towers>,
    /// What a move looks like, as in 'Move {disk} from {from} to {to}'; {} skips a word or number
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    pattern: Option<Pattern>,
}

impl ListOptions {
    pub fn options(self) -> Result<Options> {
        let ListOptions { disks, from, to, start, pattern } = self;
        let placed = start.as_ref().map(Towers::disks);
        check_disks(disks.max(placed).unwrap_or(0), MAX_DISKS)?;
        if let (Some(disks), Some(placed)) = (disks, placed) {
            ensure!(
                disks == placed,
                "--disks is {disks}, but --start places {placed}; leave out --disks"
            );
        }
        Ok(Options { disks, from, to, start, pattern })
    }
}
