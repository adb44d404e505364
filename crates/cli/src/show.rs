//! `show`: the web page.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, ensure};
use hanoi_check::Task;
use hanoi_languages::{SourceFile, can_trace};
use hanoi_lesson::DEFAULT_DISKS;
use hanoi_runner::{Caps, Language};
use hanoi_trace::RunOutcome;
use hanoi_viewer::Moves;

use crate::args;
use crate::caps::CapFlags;
use crate::list_options::ListOptions;
use crate::print::deliver;

/// Open the web page: step through a recursion or a move list, or play the game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi show 5\n  hanoi show towers.py --input 3\n  \
    hanoi show moves.txt --to C --out replay.html")]
pub struct Args {
    /// The number of disks, from 1 to 8 [default: 3], or a program, or a move list
    #[arg(value_name = "DISKS | FILE", allow_negative_numbers = true)]
    subject: Option<OsString>,
    /// Arguments for a Rust, Python or Java program, after --
    #[arg(value_name = "ARGS")]
    arguments: Vec<OsString>,
    /// Write the page to this file, and do not open it
    #[arg(long, value_name = "PAGE")]
    out: Option<PathBuf>,
    /// Link the visualizer and the game back to the book at this address
    #[arg(long, value_name = "ADDRESS")]
    book: Option<String>,
    /// What the program reads from standard input. Repeat it for each line
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    input: Vec<String>,
    #[command(flatten)]
    list: ListOptions,
    /// Fail a solution that takes more moves than it needs
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { subject, arguments, out, book, input, list, optimal, caps } = args;
    let (caps, example) = (caps.over(Caps::DEFAULT), Some(DEFAULT_DISKS));
    let mut task = Task { options: list.options()?, needs_optimal: optimal, caps, example };
    let number =
        subject.as_ref().and_then(|text| text.to_str()).filter(|text| is_meant_as_number(text));
    let file = subject.as_ref().filter(|_| number.is_none()).map(Path::new);
    let is_traced = file.is_some_and(can_trace);
    ensure!(
        is_traced || arguments.is_empty(),
        "give one file or one number of disks; only a .rs, .py or .java program takes arguments"
    );
    let is_program = file.and_then(Language::of).is_some();
    ensure!(is_program || input.is_empty(), "--input is for a program; name its source file");
    ensure!(
        !is_traced || book.is_none(),
        "a program's page has no link to the book; leave out --book"
    );

    let language = Language::preferred().map_err(Error::msg)?;
    let page = match file {
        Some(path) if is_traced => step_through(path, input, arguments, task)?,
        Some(path) => {
            if !input.is_empty() {
                task.options.disks = Some(size_in(&input)?);
            }
            hanoi_viewer::page(DEFAULT_DISKS, language, Some((path, &task)), book.as_deref())?
        }
        None => {
            let disks = number.map(args::disks).transpose().map_err(Error::msg)?;
            let disks = disks.or(task.options.disks.take()).unwrap_or(DEFAULT_DISKS);
            ensure!(
                !hanoi_viewer::is_any_given(&task.options) && !optimal,
                "those options are for judging moves; name a move list or a program"
            );
            hanoi_viewer::page(disks, language, None, book.as_deref())?
        }
    };
    deliver(&page, out)?;
    Ok(ExitCode::SUCCESS)
}

fn step_through(
    path: &Path,
    input: Vec<String>,
    args: Vec<OsString>,
    task: Task,
) -> Result<String> {
    let program = SourceFile::open(path)?;
    let run = |input, args| {
        let options = hanoi_languages::Options { input, args, caps: task.caps };
        hanoi_languages::trace(&program, &options, &|| false)
    };
    // As in `check`, the size is given both ways, since the program may read either.
    let run_with = |disks: u32| run(disks.to_string(), vec![disks.to_string().into()]);
    let is_untold = input.is_empty() && args.is_empty();
    let mut trace = match task.options.disks {
        Some(disks) if is_untold => run_with(disks)?,
        _ => run(input.join("\n"), args)?,
    };
    let has_failed = trace.outcome == RunOutcome::Failed;
    if has_failed && is_untold && task.options.disks.is_none() && program.may_ask() {
        let mut sized = run_with(DEFAULT_DISKS)?;
        if sized.outcome == RunOutcome::Finished {
            sized.notes.push(format!(
                "The program needs input, so it was given {DEFAULT_DISKS}. Choose another with \
                 --input."
            ));
            trace = sized;
        }
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    hanoi_viewer::program_page(&name, &program.source, &trace, Moves::Printed(task))
}

fn size_in(input: &[String]) -> Result<u32> {
    args::disks(&input.join(" ")).ok().context(
        "a program that is not Rust, Python or Java can be given only its number of disks, as in \
         --disks 3",
    )
}

/// True of `-1` and `2.5` too, which are better refused as numbers than looked for as files.
fn is_meant_as_number(text: &str) -> bool {
    text.trim().chars().all(|c| c.is_ascii_digit() || "+-.,_".contains(c))
        && text.contains(|c: char| c.is_ascii_digit())
}
