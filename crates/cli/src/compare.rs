//! `compare`: two outputs, move by move, or every technique or language in one table.

mod techniques;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;

use anyhow::{Error, Result, anyhow, bail};
use hanoi_check::Side;
use hanoi_course::LESSONS;
use hanoi_lesson::DEFAULT_DISKS;
use hanoi_runner::{Caps, Language};
use hanoi_text::printable;

use crate::args;
use crate::caps::CapFlags;
use crate::print::{exit_code, say, tell};

/// Compare two lessons, programs or files move by move, or all the techniques or languages
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi compare\n  hanoi compare recursive bitwise --disks 5\n  \
    hanoi compare recursive moves.txt\n  hanoi compare hanoi.py Hanoi.java\n  \
    hanoi compare --languages 6"
)]
pub struct Args {
    /// A lesson's name or number, a snapshot, a source file, or any other file
    a: Option<PathBuf>,
    /// Another
    b: Option<PathBuf>,
    /// The size to run a lesson or a program for [default: 3, or 16 for the table]
    #[arg(long, value_name = "N", value_parser = args::disks, allow_negative_numbers = true)]
    disks: Option<u32>,
    /// Show which languages print each lesson's snapshot, or only lesson A's
    #[arg(long, conflicts_with_all = ["b", "disks", "CapFlags"])]
    languages: bool,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(Args { a, b, disks, languages, caps }: Args) -> Result<ExitCode> {
    if languages {
        let lesson = a.map(|name| hanoi_course::find(&name.to_string_lossy()));
        let lessons = lesson.transpose().map_err(Error::msg)?.map_or(LESSONS, slice::from_ref);
        let agreement = hanoi_course::compare_languages(lessons);
        say(&agreement.text)?;
        return Ok(exit_code(agreement.holds));
    }
    let (a, b) = match (a, b) {
        (Some(a), Some(b)) => (a, b),
        (None, _) => return techniques::compare(disks).map(exit_code),
        (Some(_), None) => {
            bail!("give two things to compare, or none for a table of the techniques")
        }
    };
    let disks = disks.unwrap_or(DEFAULT_DISKS);
    let caps = caps.over(Caps::DEFAULT);
    let file = |path| file(path, disks, &caps);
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
fn file(path: &Path, disks: u32, caps: &Caps) -> Result<Option<Side>> {
    let is_file = path.to_string_lossy().contains(['.', '/', '\\']) || path.is_file();
    let read = || match Language::of(path) {
        Some(language) => Side::program(path, language, disks, caps),
        None => Side::file(path),
    };
    is_file.then(read).transpose()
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
