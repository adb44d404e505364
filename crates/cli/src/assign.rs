//! `assign`: write a handout.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{CAPS, Description, Judge, handout, proof};
use hanoi_text::plural;

use crate::choice::{Choice, or_preferred};

/// Write a handout of exercises for students
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi assign all-exercises\n  \
                        hanoi assign week-1 --lessons 0,1 --language python\n  \
                        hanoi assign quiz --only predict-moves,fix-parking,pull-out=3")]
pub struct Args {
    /// A new folder for the handout
    dir: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// A title for students to see
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub fn run(Args { dir, mut choice, title }: Args) -> Result<ExitCode> {
    choice.language = or_preferred(choice.language)?;
    let exercises = choice.exercises()?;
    let judge = Judge::new(CAPS);
    exercises.iter().try_for_each(|exercise| proof::prove(exercise, &judge))?;
    handout::assign(&dir, &exercises, title.as_deref())?;

    let (count, dir) = (plural(exercises.len(), "exercise"), dir.display());
    let mut report = format!("Wrote {count} to {dir}, in {}:\n\n", exercises[0].language.name());
    for exercise in &exercises {
        let Description { name, kind, lesson, points, .. } = &exercise.description;
        let lesson = lesson.map(|lesson| format!("lesson {lesson}")).unwrap_or_default();
        let weight = if *points == 1.0 { String::new() } else { format!(", {points} points") };
        report += &format!("  {lesson:9}  {:7}  {name}{weight}\n", kind.name());
    }
    let own = choice.exercises.map(|own| format!(" --exercises {}", own.display()));
    report += "\nTo start, run `hanoi exercise` inside that folder. Give each student a copy.\n";
    report += &format!(
        "Keep yours, and mark with `hanoi grade DOWNLOAD --handout {dir}{}`.\n",
        own.unwrap_or_default()
    );
    io::stdout().write_all(report.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
