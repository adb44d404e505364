//! `hand-in`: pack a handout's answers as one file.

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{CAPS, handout::Handout};
use hanoi_marking::hand_in::HandIn;

use crate::outcomes;

/// Inside a handout: pack your answers as one file to upload
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hanoi hand-in")]
pub struct Args {}

pub fn run(Args {}: Args) -> Result<ExitCode> {
    let handout = Handout::around(&env::current_dir()?, CAPS)?;
    // The file comes first: at a deadline, a broken compiler must not stand in its way.
    let hand_in = HandIn::pack(&handout)?;
    match hand_in.check(&handout) {
        Ok(verdicts) => writeln!(anstream::stdout(), "{}", outcomes::table(&handout, &verdicts))?,
        Err(error) => writeln!(io::stderr(), "warning: the answers were not checked: {error:#}")?,
    }
    for note in &hand_in.notes {
        writeln!(io::stdout(), "Note: {note}.")?;
    }
    writeln!(io::stdout(), "Upload {}", hand_in.path.display())?;
    Ok(ExitCode::SUCCESS)
}
