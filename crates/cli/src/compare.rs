//! `compare`: two outputs, move by move, or every technique in one table.

mod techniques;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow, bail};
use hanoi_check::Side;
use hanoi_lesson::DEFAULT_DISKS;
use hanoi_text::printable;

use crate::args;
use crate::print::{exit_code, say, tell};

/// Compare two lessons, snapshots or files move by move, or all the techniques in one table
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi compare\n  hanoi compare recursive bitwise --disks 5\n  \
    hanoi compare recursive moves.txt"
)]
pub struct Args {
    /// A lesson's name or number, a snapshot, or a file
    a: Option<PathBuf>,
    /// Another
    b: Option<PathBuf>,
    /// The size to run a lesson for [default: 3, or 16 for the table]
    #[arg(long, value_name = "N", value_parser = args::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
}

pub fn run(Args { a, b, disks }: Args) -> Result<ExitCode> {
    let (a, b) = match (a, b) {
        (Some(a), Some(b)) => (a, b),
        (None, _) => return techniques::compare(disks).map(exit_code),
        (Some(_), None) => {
            bail!("give two things to compare, or none for a table of the techniques")
        }
    };
    let disks = disks.unwrap_or(DEFAULT_DISKS);
    let comparison = hanoi_check::compare(match (file(&a)?, file(&b)?) {
        (Some(a), Some(b)) => [a, b],
        (None, Some(b)) => [lesson(&a, disks, Some(&b))?, b],
        (Some(a), None) => {
            let b = lesson(&b, disks, Some(&a))?;
            [a, b]
        }
        (None, None) => [lesson(&a, disks, None)?, lesson(&b, disks, None)?],
    })?;
    comparison.note.inspect(|note| tell(note));
    say(&comparison.text)?;
    Ok(exit_code(comparison.are_same))
}

/// A bare word that names no file is left to name a lesson.
fn file(path: &Path) -> Result<Option<Side>> {
    let is_file = path.to_string_lossy().contains(['.', '/', '\\']) || path.is_file();
    is_file.then(|| Side::file(path)).transpose()
}

/// Its technique's moves, or its output if that is what the `other` side is a snapshot of.
fn lesson(name: &Path, disks: u32, other: Option<&Side>) -> Result<Side> {
    let name = printable(&name.to_string_lossy());
    let lesson =
        hanoi_course::find(&name).map_err(|why| anyhow!("there is no file {name}, and {why}"))?;
    lesson.limit.check(disks).map_err(Error::msg)?;
    let is_own = other.is_some_and(|other| other.is_snapshot_of(lesson.name));
    let Some(technique) = lesson.technique.filter(|_| !is_own) else {
        return Ok(Side::output(lesson.name, lesson.output(disks)));
    };
    let mut list = String::new();
    technique(disks, &mut |step| list += &format!("{step}\n"));
    Ok(Side::moves(lesson.name, list))
}
