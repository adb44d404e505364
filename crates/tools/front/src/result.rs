//! What came of Run, and of Check.

use anyhow::Result;
use hanoi_judge::calls::{Calls, PlayedMoves};
use hanoi_judge::{AnswerOutcome, Exercise, Fault, Part};
use hanoi_text::capitalise;
use hanoi_trace::{RunOutcome, Trace, summary};
use hanoi_viewer::{Judged, Made, Moves, fault_in_moves, program_page};
use serde::Serialize;

/// The most characters of each stream to show under the editor.
const MOST_SHOWN: usize = 100_000;

#[derive(Serialize)]
pub struct Ran {
    outcome: RunOutcome,
    /// Why it stopped, and where, unless it finished.
    stop: Option<String>,
    line: Option<u32>,
    /// What is wrong, if it finished and printed an illegal move.
    fault: Option<String>,
    summary: Option<String>,
    output: String,
    stderr: String,
    /// The stepper, as a whole page. It has the findings and the notes.
    page: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    passed: bool,
    label: &'static str,
    parts: Vec<Part>,
    has_case: bool,
    page: Option<String>,
}

/// The run of the program in the file called `name`.
pub fn ran(name: &str, source: &str, trace: &Trace) -> Result<Ran> {
    let has_run = trace.outcome != RunOutcome::NotCompiled;
    let page = has_run.then(|| program_page(name, source, trace, Moves::default()));
    Ok(Ran {
        outcome: trace.outcome,
        stop: trace.stop().map(|(_, text)| text.into()),
        line: trace.stop().and_then(|(line, _)| line),
        fault: (trace.outcome == RunOutcome::Finished)
            .then(|| fault_in_moves(source, trace))
            .flatten(),
        summary: (has_run && trace.is_traced).then(|| summary(&trace.events)),
        output: shorten(&trace.output()),
        stderr: shorten(&trace.stderr),
        page: page.transpose()?,
    })
}

pub fn verdict(outcome: &AnswerOutcome) -> Verdict {
    Verdict {
        passed: outcome.is_passed(),
        label: outcome.label(),
        parts: outcome.failure().map(|failure| failure.parts.clone()).unwrap_or_default(),
        has_case: outcome.failure().is_none_or(|failure| failure.case.is_some()),
        page: None,
    }
}

/// The verdict, with the stepper for the `calls` of one case.
pub fn traced(
    exercise: &Exercise,
    outcome: &AnswerOutcome,
    calls: Option<Calls>,
) -> Result<Verdict> {
    let page = calls.map(|Calls { input, source, trace, towers }| {
        let moves = Moves::Judged(judged(&input, outcome, towers));
        program_page(&exercise.file_name(), &source, &trace, moves)
    });
    Ok(Verdict { has_case: page.is_some(), page: page.transpose()?, ..verdict(outcome) })
}

/// What the stepper says and draws for the case `input`.
pub fn judged(input: &str, outcome: &AnswerOutcome, towers: Option<PlayedMoves>) -> Judged {
    // The headline names the case, and the page draws the towers itself.
    let parts = outcome.failure().into_iter().flat_map(|failure| &failure.parts);
    let parts = parts.filter(|part| !matches!(part, Part::Case(_) | Part::Towers(_)));
    let headline = format!("{}: {input}", capitalise(outcome.label()));
    let verdict = [headline].into_iter().chain(parts.map(Part::text)).collect();
    let solved = outcome.failure().is_none_or(|failure| failure.fault == Fault::Longer);
    let PlayedMoves { pegs, start, moves, is_last_illegal } = towers.unwrap_or_default();
    let made = moves.into_iter().map(|(event, hop)| Made {
        event,
        disk: hop.disk.unwrap_or_default(),
        from: hop.from,
        to: hop.to,
    });
    let moves = made.collect();
    Judged { pegs, start, moves, ends_illegally: is_last_illegal, wasted: None, solved, verdict }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}\n… and more, which is not shown.\n", &text[..end]),
        None => text.into(),
    }
}
