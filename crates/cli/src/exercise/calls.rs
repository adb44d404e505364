//! `exercise --trace` and `--show`: the student's own calls in one case.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{Calls, Exercise, handout::Handout};
use hanoi_front::judged;
use hanoi_text::printable;
use hanoi_viewer::Moves;

use super::screen;
use crate::print::{deliver, exit_code, say};

const NO_CALLS: &str = "There are no calls to show.";

pub fn print(handout: &Handout, exercise: &Exercise) -> Result<ExitCode> {
    let (outcome, calls) = handout.trace(exercise)?;
    let calls = calls.map_or(NO_CALLS.to_owned(), |Calls { input, trace, .. }| {
        let (tree, count) = (hanoi_trace::tree(&trace.events), hanoi_trace::summary(&trace.events));
        // The feedback has the errors, but it comes from a run that was not cut short.
        let end = trace.cut().map_or(count, str::to_owned);
        format!("Your calls for {}:\n\n{tree}\n\n{end}", printable(&input))
    });
    say(&format!("{calls}\n"))?;
    screen::print(&screen::feedback(exercise, &outcome))?;
    Ok(exit_code(outcome.is_passed()))
}

pub fn step_through(
    handout: &Handout,
    exercise: &Exercise,
    out: Option<PathBuf>,
) -> Result<ExitCode> {
    let (outcome, calls) = handout.trace(exercise)?;
    let Some(Calls { input, source, trace, towers }) = calls else {
        screen::print(&format!("{NO_CALLS}\n\n{}", screen::feedback(exercise, &outcome)))?;
        return Ok(ExitCode::FAILURE);
    };
    let moves = Moves::Judged(judged(&input, &outcome, towers));
    deliver(&hanoi_viewer::program_page(&exercise.file_name(), &source, &trace, moves)?, out)?;
    let (name, label) = (&exercise.name, outcome.label());
    writeln!(io::stderr(), "{name}: {label}. The page shows {}.", printable(&input))?;
    Ok(exit_code(outcome.is_passed()))
}
