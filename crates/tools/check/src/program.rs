//! Checks a program, by running it for one size after another.

mod failure;
mod launch;
mod runs;
mod size;
mod verdict;

use std::ffi::OsString;

use anyhow::{Result, ensure};
use hanoi_runner::Ending;

pub use failure::{describe, evidence};
pub use launch::{Launch, MOST_UNBUFFERED};
use runs::Runs;

use crate::report::Report;
use crate::task::Task;

const LARGEST: u32 = 10;

/// Checks the program that these `words` start. There has to be at least one.
pub fn check_command(words: &[OsString], task: &Task) -> Result<Report> {
    check(Launch::Words(words), task)
}

/// The report is of the smallest size that fails, or else of the task's example or the last size.
pub fn check(launch: Launch, task: &Task) -> Result<Report> {
    ensure!(task.options.start.is_none(), "a program starts from a whole tower; leave out --start");
    let sizes = task.options.disks.map_or(1..=LARGEST, |disks| disks..=disks);
    let (first, last) = (*sizes.start(), *sizes.end());
    let mut runs = Runs::new(launch, task);
    // A bad exit after the last move does not end the search, since a wrong move matters more.
    let mut bad_exit = None;
    for disks in sizes.clone() {
        let run = runs.run(disks)?;
        let is_right = runs.judge(disks, &run).is_ok_and(|judged| task.is_met_by(&judged.checked));
        if !is_right || !matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_)) {
            return verdict::wrong(&mut runs, first, disks);
        }
        if run.ending != Ending::Exited(0) {
            bad_exit.get_or_insert(disks);
        }
    }
    let shown = bad_exit.or(task.example.filter(|disks| sizes.contains(disks))).unwrap_or(last);
    let mut report = verdict::right(&mut runs, sizes, shown)?;
    if report.passes && first < last {
        report.warnings.extend(try_zero(&mut runs)?);
    }
    Ok(report)
}

/// Many right programs take 1 disk as their base case, so 0 earns only a warning.
fn try_zero(runs: &mut Runs) -> Result<Option<String>> {
    let run = runs.run(0)?;
    if run.ending != Ending::Exited(0) {
        return Ok(Some(format!("for 0 disks, {}", failure::describe(&run, &runs.task.caps))));
    }
    let has_moves = runs.judge(0, &run).is_ok_and(|judged| judged.moves() > 0);
    Ok(has_moves.then(|| "for 0 disks, it makes moves, though there is nothing to move.".into()))
}
