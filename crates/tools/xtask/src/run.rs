//! Runs one lesson, building nothing that it does not need.

use std::env::consts::EXE_SUFFIX;
use std::process::{self, Command};

use anyhow::{Context, Error, Result};
use hanoi_lesson::arguments::{Options, RUN_OPTIONS};

use crate::workspace::{self, LessonFolder};

/// A lesson, and how to show it.
pub struct Request<'a> {
    pub lesson: LessonFolder,
    /// With the language from `HANOI_LANGUAGE`, if none was given.
    pub options: Options,
    args: &'a [String],
}

pub fn run(args: &[String]) -> Result<()> {
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        println!("Show one lesson.\n\nUsage: just run LESSON {RUN_OPTIONS}");
        return Ok(());
    }
    let status = Request::read(args)?.build()?.status()?;
    // The lesson has already said what went wrong, if anything did.
    process::exit(status.code().unwrap_or(1));
}

impl Request<'_> {
    pub fn read(args: &[String]) -> Result<Request<'_>> {
        let mut lessons = workspace::lessons()?;
        let names: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
        let usage = format!("LESSON {RUN_OPTIONS}");
        let (wanted, args) =
            args.split_first().with_context(|| format!("name a lesson: {}", names.join(", ")))?;
        let known: Vec<_> = lessons.iter().map(|lesson| (lesson.number, &*lesson.name)).collect();
        let index = hanoi_lesson::arguments::find(&known, wanted).map_err(Error::msg)?;
        let words: Vec<&str> = args.iter().map(String::as_str).collect();
        let mut options = Options::read(&words, &usage).map_err(Error::msg)?;
        options.language = options.chosen_language().map_err(Error::msg)?;
        Ok(Request { lesson: lessons.swap_remove(index), options, args })
    }

    /// Builds the smallest program that can show it, and returns the command that starts that.
    pub fn build(&self) -> Result<Command> {
        let name = self.lesson.name.as_str();
        let (package, first_args): (_, &[&str]) =
            if self.options.language.is_some() || self.options.pause {
                ("hanoi-course".into(), &["run", name])
            } else {
                (format!("hanoi-{name}"), &[])
            };
        workspace::succeed(workspace::cargo().args(["build", "--quiet", "--package", &package]))
            .with_context(|| format!("{package} does not build"))?;
        let mut program =
            Command::new(workspace::target().join(format!("debug/{package}{EXE_SUFFIX}")));
        program.args(first_args).args(self.args);
        Ok(program)
    }
}
