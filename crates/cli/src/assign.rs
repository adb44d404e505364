//! `assign`: write a handout.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{CAPS, Exercise, Judge, handout, proof};
use hanoi_text::plural;

use crate::choice::Choice;

/// Write a handout of exercises for students
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi assign all-exercises\n  \
                        hanoi assign week-1 --only predict-moves,fix-parking,pull-out")]
pub struct Args {
    /// A new folder for the handout
    dir: PathBuf,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(Args { dir, choice }: Args) -> Result<ExitCode> {
    let exercises = choice.exercises()?;
    let judge = Judge::new(CAPS);
    for folder in choice.own_folders(&exercises)? {
        proof::prove(&folder, &judge)?;
    }
    handout::assign(&dir, &exercises)?;

    let mut report =
        format!("Wrote {} to {}:\n\n", plural(exercises.len(), "exercise"), dir.display());
    for Exercise { name, kind, lesson, .. } in &exercises {
        report += &format!("  lesson {lesson:<2}  {:7}  {name}\n", kind.name());
    }
    report += "\nGive students the whole folder. Inside it, they run `hanoi exercise`.\n";
    if !choice.only.is_empty() || choice.exercises.is_some() {
        report += "To mark it, choose the same exercises for `hanoi grade`.\n";
    }
    io::stdout().write_all(report.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
