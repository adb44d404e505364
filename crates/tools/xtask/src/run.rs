//! Runs one lesson, building nothing that it does not need.

use std::env::consts::EXE_SUFFIX;
use std::process::{self, Command};

use anyhow::{Context, Error, Result};

use crate::workspace::{self, LessonFolder};

pub fn run(args: &[String]) -> Result<()> {
    let (lesson, args) = choose(args)?;
    let status = build(&lesson)?.args(args).status()?;
    // The lesson has already said what went wrong, if anything did.
    process::exit(status.code().unwrap_or(1));
}

/// The lesson that the first argument names, and the arguments for it.
pub fn choose(args: &[String]) -> Result<(LessonFolder, &[String])> {
    let mut lessons = workspace::lessons()?;
    let names: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
    let (wanted, args) =
        args.split_first().with_context(|| format!("name a lesson: {}", names.join(", ")))?;
    let known: Vec<_> = lessons.iter().map(|lesson| (lesson.number, &*lesson.name)).collect();
    let index = hanoi_lesson::arguments::find(&known, wanted).map_err(Error::msg)?;
    Ok((lessons.swap_remove(index), args))
}

/// Builds a lesson's own program, and returns the command that starts it.
pub fn build(lesson: &LessonFolder) -> Result<Command> {
    let package = format!("hanoi-{}", lesson.name);
    workspace::succeed(workspace::cargo().args(["build", "--quiet", "--package", &package]))
        .with_context(|| format!("{} does not build", lesson.name))?;
    Ok(Command::new(workspace::target().join(format!("debug/{package}{EXE_SUFFIX}"))))
}
