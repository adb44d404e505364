//! The `hanoi` program: arguments in, one library call, text out.

mod args;
mod assign;
mod caps;
mod check;
mod choice;
mod compare;
mod completions;
mod count;
mod course;
mod exercise;
mod grade;
mod hand_in;
mod lab;
mod list_options;
mod new_exercise;
mod nth_move;
mod numbers;
mod outcomes;
mod print;
mod show;
mod solve;
mod trace;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

/// A course on recursion: the Tower of Hanoi, solved many ways.
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = "Example:\n  hanoi run-all")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the lessons
    #[command(after_help = "Example:\n  hanoi list")]
    List,
    Run(course::RunArgs),
    RunAll(course::RunAllArgs),
    Compare(compare::Args),
    Check(check::Args),
    Solve(solve::Args),
    Count(count::Args),
    #[command(name = "move")]
    NthMove(nth_move::Args),
    Lab(lab::Args),
    Trace(trace::Args),
    Show(show::Args),
    Assign(assign::Args),
    NewExercise(new_exercise::Args),
    Exercise(exercise::Args),
    HandIn(hand_in::Args),
    Grade(grade::Args),
    Completions(completions::Args),
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::List => Ok(hanoi_course::list()),
        Command::Run(args) => course::run(args),
        Command::RunAll(args) => course::run_all(args),
        Command::Compare(args) => compare::run(args),
        Command::Check(args) => check::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::NthMove(args) => nth_move::run(args),
        Command::Lab(args) => lab::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Show(args) => show::run(args),
        Command::Assign(args) => assign::run(args),
        Command::NewExercise(args) => new_exercise::run(args),
        Command::Exercise(args) => exercise::run(args),
        Command::HandIn(args) => hand_in::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

fn parse_and_run() -> anyhow::Result<ExitCode> {
    // Windows leaves wildcards such as `*.java` to the program.
    let error = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => return run(cli.command),
        Err(error) => error,
    };
    // Our own parsers say all that is needed in one line.
    if let (ErrorKind::ValueValidation, Some(cause)) = (error.kind(), error.source()) {
        bail!("{cause}");
    }
    if error.use_stderr() {
        error.exit();
    }
    // What is left is the help or the version. `exit` would hide a failure to write it.
    error.print().context("cannot write the output")?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    match parse_and_run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, the exit code is all that is left to say it with.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
