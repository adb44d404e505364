//! `exercise --trace` and `--show`: the student's own calls in one case.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_classroom::{Calls, Exercise, Fault, Outcome, Part, Towers, handout::Handout};
use hanoi_text::{capitalise, printable};
use hanoi_viewer::{Judged, Made, Moves};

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
    Ok(exit_code(outcome.is_passed()))
}

fn judged(input: &str, outcome: &Outcome, towers: Option<Towers>) -> Judged {
    // The headline names the case, and the page draws the towers itself.
    let parts = outcome.failure().into_iter().flat_map(|failure| &failure.parts);
    let parts = parts.filter(|part| !matches!(part, Part::Case(_) | Part::Towers(_)));
    let headline = format!("{}: {input}", capitalise(outcome.label()));
    let verdict = [headline].into_iter().chain(parts.map(Part::text)).collect();
    let solved = outcome.failure().is_none_or(|failure| failure.fault == Fault::Longer);
    let Towers { pegs, start, moves, is_last_illegal } = towers.unwrap_or_default();
    let made = moves.into_iter().map(|(event, hop)| Made {
        event,
        disk: hop.disk.unwrap_or_default(),
        from: hop.from,
        to: hop.to,
    });
    let moves = made.collect();
    Judged { pegs, start, moves, ends_illegally: is_last_illegal, wasted: None, solved, verdict }
}
