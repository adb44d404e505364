//! `exercise`: a student's progress, feedback and hints.

mod calls;
mod screen;
mod watch;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{Exercise, handout::Handout};

use crate::caps::CapFlags;
use crate::print::exit_code;
use screen::Screen;

/// Inside a handout: your progress, feedback and hints
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi exercise\n  hanoi exercise --watch\n  \
                        hanoi exercise fix-parking --hint\n  \
                        hanoi exercise fix-parking --trace")]
pub struct Args {
    /// The exercise to check; without it, all of them
    name: Option<String>,
    /// Check again each time that an answer is saved
    #[arg(long)]
    watch: bool,
    /// Show a hint, and one more each time
    #[arg(long, conflicts_with_all = ["watch", "reset", "json"])]
    hint: bool,
    /// Put the starter back, and keep your answer in backups/
    #[arg(long, requires = "name", conflicts_with_all = ["watch", "json"])]
    reset: bool,
    /// Show your calls in the first case that fails, or else in an example
    #[arg(long, requires = "name", conflicts_with_all = ["watch", "hint", "reset", "json"])]
    trace: bool,
    /// Open those calls in the browser, to step through them
    #[arg(long, requires = "name", conflicts_with_all = ["watch", "hint", "reset", "json"])]
    show: bool,
    /// Write that page to this file, and do not open it
    #[arg(long, value_name = "PAGE", requires = "name")]
    #[arg(conflicts_with_all = ["watch", "hint", "reset", "json"])]
    out: Option<PathBuf>,
    /// Print the verdicts as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let handout = Handout::around(&env::current_dir()?, args.caps.over(hanoi_classroom::CAPS))?;
    let named = args.name.as_deref().map(|name| handout.find(name)).transpose()?;
    let message = match named {
        Some(exercise) if args.reset => reset(&handout, exercise)?,
        Some(exercise) if args.show || args.out.is_some() => {
            return calls::step_through(&handout, exercise, args.out);
        }
        Some(exercise) if args.trace => return calls::print(&handout, exercise),
        _ if args.hint => hints(&handout, named)?,
        _ if args.watch => return watch::run(&handout, named, args.json),
        _ => return check(&handout, named, args.json),
    };
    writeln!(io::stdout(), "{message}")?;
    Ok(ExitCode::SUCCESS)
}

fn check(handout: &Handout, named: Option<&Exercise>, json: bool) -> Result<ExitCode> {
    let screen = Screen::check(handout, named.as_ref().map(std::slice::from_ref), &|| false)?;
    screen::print(&screen.show(json))?;
    Ok(exit_code(screen.all_passed()))
}

fn reset(handout: &Handout, exercise: &Exercise) -> Result<String> {
    let kept =
        handout.reset(exercise)?.map(|path| format!(" Your answer is kept as {}", path.display()));
    Ok(format!("{} is the starter again.{}", exercise.answer_path(), kept.unwrap_or_default()))
}

fn hints(handout: &Handout, named: Option<&Exercise>) -> Result<String> {
    let exercise = match named {
        Some(exercise) => exercise,
        None => match handout.check_all(&|| false)?.iter().position(|it| !it.is_passed()) {
            Some(next) => &handout.exercises[next],
            None => return Ok("Every exercise passes, so there is no need for a hint.".into()),
        },
    };
    let mut message = format!("Hints for {}", exercise.name);
    for (number, hint) in (1..).zip(handout.hints(exercise)) {
        message += &format!("\n\nHint {number} of {}: {hint}", exercise.hints.len());
    }
    Ok(hanoi_text::printable_lines(&message))
}
