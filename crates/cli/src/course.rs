//! `run` and `run-all`: the lessons, as shown in class.

use std::process::ExitCode;

use anyhow::{Error, Result};
use hanoi_lesson::{DEFAULT_DISKS, Lesson};

use crate::args;

/// Show one lesson's demonstration
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi run recursive 4\n  hanoi run 3 --step")]
pub struct RunArgs {
    /// A name or number from `hanoi list`
    #[arg(value_parser = hanoi_course::find)]
    lesson: &'static Lesson,
    /// The number of disks, or the size of the problem
    #[arg(default_value_t = DEFAULT_DISKS, value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// Ask a question, then wait for a key before each line, and draw the towers
    #[arg(long)]
    step: bool,
}

/// Show every lesson in order
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hanoi run-all 4 --pause")]
pub struct RunAllArgs {
    /// The number of disks, or the size of the problem
    #[arg(default_value_t = DEFAULT_DISKS, value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// Show one screen at a time: each lesson's code, a question, then its output
    #[arg(long)]
    pause: bool,
}

pub fn run(args: RunArgs) -> Result<ExitCode> {
    args.lesson.run(args.disks, args.step).map_err(Error::msg)?;
    Ok(ExitCode::SUCCESS)
}

pub fn run_all(RunAllArgs { disks, pause }: RunAllArgs) -> Result<ExitCode> {
    hanoi_course::run_all(disks, pause).map_err(Error::msg)
}
