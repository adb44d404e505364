//! `run` and `run-all`: the lessons, as shown in class.

use std::process::ExitCode;

use anyhow::{Error, Result};
use hanoi_lesson::arguments::Options;
use hanoi_lesson::{Language, Lesson};

use crate::args;

/// Show one lesson: its demonstration, or its short program in a language
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi run recursive 4\n  hanoi run 3 --step\n  \
                        hanoi run 6 --language java --pause")]
pub struct RunArgs {
    /// A name or number from `hanoi list`
    #[arg(value_parser = hanoi_course::find)]
    lesson: &'static Lesson,
    #[command(flatten)]
    shared: Shared,
    /// Ask a question, then wait for a key before each line, and draw the towers
    #[arg(long, conflicts_with = "pause")]
    step: bool,
}

/// Show every lesson in order
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi run-all 4 --pause\n  \
                        hanoi run-all --lessons 0,17,1 --language python")]
pub struct RunAllArgs {
    #[command(flatten)]
    shared: Shared,
    /// Only these lessons, in this order, such as 0,17,1
    #[arg(long, value_name = "LESSONS")]
    lessons: Option<String>,
}

#[derive(clap::Args)]
struct Shared {
    /// The number of disks, or the size of the problem [default: 3, or a short program's own]
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
    /// Run the short program in rust, python, java, javascript, c, cpp or csharp
    /// [default: HANOI_LANGUAGE, or else the longer demonstration]
    #[arg(long, value_name = "LANGUAGE")]
    language: Option<Language>,
    /// Show one screen at a time: the code, a question, then the output
    #[arg(long)]
    pause: bool,
}

impl Shared {
    fn options(self) -> Options {
        let Shared { disks, language, pause } = self;
        Options { size: disks, language, pause, ..Options::default() }
    }
}

pub fn run(RunArgs { lesson, shared, step }: RunArgs) -> Result<ExitCode> {
    hanoi_course::run(lesson, &Options { step, ..shared.options() }).map_err(Error::msg)
}

pub fn run_all(RunAllArgs { shared, lessons }: RunAllArgs) -> Result<ExitCode> {
    hanoi_course::run_all(&Options { lessons, ..shared.options() }).map_err(Error::msg)
}
