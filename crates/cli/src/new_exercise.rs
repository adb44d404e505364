//! `new-exercise`: a small exercise that works, for a lecturer to edit.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{AnswerLanguage, catalogue, languages, sample};

use crate::choice::or_preferred;

/// Start an exercise of your own, from a small one that works
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hanoi new-exercise my-exercises/sum-to --language python")]
pub struct Args {
    /// A new folder, whose name is the exercise's name
    dir: PathBuf,
    /// rust, python or java [default: HANOI_LANGUAGE, or else rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = catalogue::language)]
    language: Option<AnswerLanguage>,
}

pub fn run(Args { dir, language }: Args) -> Result<ExitCode> {
    let language = or_preferred(language)?.unwrap_or(languages()[0]);
    let files = sample::write(&dir, language)?.join(", ");
    let dir = dir.display();
    writeln!(
        io::stdout(),
        "Wrote an exercise in {} to {dir}: {files}.\n\n\
         Edit them. Then `hanoi assign week --exercises {dir}` tests it, and writes a handout.",
        language.name()
    )?;
    Ok(ExitCode::SUCCESS)
}
