//! `check`: judge a list of moves, or the program that prints it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_check::{Report, Table, Task, check_command, check_file, check_text};
use hanoi_runner::Caps;

use crate::caps::CapFlags;
use crate::list_options::ListOptions;
use crate::print::{exit_code, say, tell};

const STANDARD_INPUT: &str = "-";

/// Judge a list of moves, or a program in any language, and name the likely bug
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi check moves.txt --disks 4\n  \
    hanoi check hanoi.py Hanoi.java\n  hanoi check --to C -- ./hanoi '{}'")]
pub struct Args {
    /// Lists of moves in any wording, or source files to run; standard input if there are none
    #[arg(value_name = "FILE", conflicts_with = "program")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    list: ListOptions,
    /// Fail a solution that takes more moves than it needs
    #[arg(long)]
    optimal: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    caps: CapFlags,
    /// A command to run. The number of disks replaces '{}', or else goes to its standard input
    #[arg(last = true, value_name = "PROGRAM", conflicts_with = "start")]
    program: Vec<OsString>,
}

pub fn run(Args { files, list, optimal, json, caps, program }: Args) -> Result<ExitCode> {
    let caps = caps.over(Caps::DEFAULT);
    let task = Task { options: list.options()?, needs_optimal: optimal, caps, example: None };
    let report = match &files[..] {
        [] if !program.is_empty() => check_command(&program, &task)?,
        [] => check(Path::new(STANDARD_INPUT), &task)?,
        [only] => check(only, &task)?,
        _ => return check_several(&files, &task, json),
    };
    if json {
        tell(&report.remarks());
        say(&report.to_json().to_string())?;
    } else {
        say(&report.text())?;
    }
    report.warnings.iter().for_each(|warning| tell(&format!("warning: {warning}")));
    Ok(exit_code(report.passes))
}

fn check(path: &Path, task: &Task) -> Result<Report> {
    if path != Path::new(STANDARD_INPUT) {
        return check_file(path, task);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("Type or paste the moves, then press {end}."));
    }
    check_text(io::stdin().lock(), task).context("cannot check standard input")
}

/// A file that cannot be read does not stop the rest.
fn check_several(files: &[PathBuf], task: &Task, json: bool) -> Result<ExitCode> {
    let mut table = Table::new(&task.options);
    let (mut all_pass, mut all_read) = (true, true);
    for path in files {
        let name = path.to_string_lossy();
        match check(path, task) {
            Ok(report) => {
                all_pass &= report.passes;
                table.add(&name, &report);
                if json {
                    let mut object = report.to_json();
                    object["file"] = name.into();
                    say(&object.to_string())?;
                }
            }
            Err(error) => {
                tell(&format!("error: {error:#}"));
                all_read = false;
                table.add_unread(&name);
            }
        }
    }
    if !json {
        say(&table.text())?;
    }
    table.warning().inspect(|warning| tell(&format!("warning: {warning}")));
    Ok(if all_read { exit_code(all_pass) } else { ExitCode::from(2) })
}
