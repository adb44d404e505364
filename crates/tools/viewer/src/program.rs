//! The run of a traced program.

use hanoi_check::Task;
use hanoi_runner::Language;
use hanoi_text::printable;
use hanoi_trace::{Outcome, Trace};

use crate::play::{Judged, Play};
use crate::printed::Printed;
use crate::run::{Note, Output, Row, Run, Source, step_of};
use crate::{findings, narration, recognise};

/// Where a program's moves come from.
pub enum Moves {
    /// From its output, read and judged as by `check`, if it is a program for the puzzle.
    Printed(Task),
    /// From the caller, who has judged them by rules of its own.
    Judged(Judged),
}

impl Default for Moves {
    fn default() -> Moves {
        Moves::Printed(Task::default())
    }
}

pub fn run(name: &str, source: &str, trace: &Trace, moves: Moves) -> Run {
    let printed = Printed::of(trace);
    let is_judged = matches!(moves, Moves::Judged(_));
    let play = match moves {
        Moves::Judged(judged) => {
            Ok(Play { total: judged.moves.len() as u64, judged, ..Play::default() })
        }
        Moves::Printed(task) => recognise::play(&printed, source, &task),
    };
    let unread = play.as_ref().err().map(|error| format!("The towers are not drawn: {error:#}"));
    let mut play = play.unwrap_or_default();
    play.is_doubtful |= trace.outcome != Outcome::Finished;

    let mut run = narration::tell(&printable(name), trace, &play);
    let mut rows = printed.rows(trace);
    mark_wrong_moves(&mut run, &mut rows, &play);
    run.notes = findings::notes(&run, trace, &play, is_judged || play.judged.ends_illegally);
    run.notes.extend(unread.map(Note::plain));

    let is_python = Language::of(name.as_ref()) == Some(Language::Python);
    let language = if is_python { "python" } else { "rust" };
    let stopped_at_once = run.calls.is_empty() && trace.stop().is_some();
    Run {
        opening: if stopped_at_once { run.steps.len() - 1 } else { 0 },
        source: Some(Source { language, text: source.into(), margin: None, warning: None }),
        output: Some(Output { heading: "Output".into(), rows }),
        towers: play.towers().filter(|towers| towers.moves > 0),
        reading: play.reading,
        ..run
    }
}

/// Colours the step, the call and the line of output of the first wasted and illegal moves.
fn mark_wrong_moves(run: &mut Run, rows: &mut [Row], play: &Play) {
    for index in [play.judged.wasted, play.illegal()].into_iter().flatten() {
        let (step, tone) = (step_of(play.judged.moves[index].event), play.tone(index));
        run.steps[step].tone = tone;
        if let Some(call) = run.steps[step].at.call {
            run.calls[call].tone = tone;
        }
        let is_printed_then = |row: &&mut Row| row.pieces.iter().any(|&(when, _)| when == step);
        if let Some(row) = rows.iter_mut().find(is_printed_then) {
            row.tone = tone;
        }
    }
}
