//! `check`: judge a list of moves, or the program that prints it.

mod failure;
mod files;
mod program;
mod report;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use hanoi_core::Towers;
use hanoi_lesson::MAX_DISKS;
use hanoi_notation::{Options, Pattern};
use hanoi_runner::Caps;
use hanoi_text::with_commas;

use crate::args;
use crate::caps::CapFlags;
use report::Report;

/// Judge a list of moves, or a program in any language, and name the likely bug
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi check moves.txt --disks 4\n  \
    hanoi check -- python3 hanoi.py\n  hanoi check --to C -- ./hanoi {}")]
pub struct Args {
    /// Lists of moves, in any wording; standard input if there are none
    #[arg(value_name = "FILE", conflicts_with = "program")]
    files: Vec<PathBuf>,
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
    #[arg(long, value_name = "POSITION", value_parser = args::position, conflicts_with_all = ["from", "program"])]
    start: Option<Towers>,
    /// What a move looks like, as in 'Move {disk} from {from} to {to}'; {} skips a word or number
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    pattern: Option<Pattern>,
    /// Fail a solution that takes more moves than it needs
    #[arg(long)]
    optimal: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    caps: CapFlags,
    /// A program to run. The number of disks replaces {}, or else goes to its standard input
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { disks, from, to, start, pattern, .. } = args;
    let placed = start.as_ref().map(Towers::disks);
    let size = disks.max(placed).unwrap_or(0);
    ensure!(
        size <= MAX_DISKS,
        "{} disks is past the limit; try {} or fewer",
        with_commas(size),
        with_commas(MAX_DISKS)
    );
    if let (Some(disks), Some(placed)) = (disks, placed) {
        ensure!(
            disks == placed,
            "--disks is {disks}, but --start places {placed}; leave out --disks"
        );
    }
    let options = Options { disks, from, to, start, pattern };
    let report = Report { as_json: args.json, needs_optimal: args.optimal };
    if args.program.is_empty() {
        files::check(&args.files, &options, report)
    } else {
        let caps = args.caps.over(Caps::DEFAULT);
        program::check(&args.program, caps, options, report)
    }
}
