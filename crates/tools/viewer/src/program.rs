//! The run of a traced program.

use hanoi_check::Task;
use hanoi_runner::Language;
use hanoi_text::printable;
use hanoi_trace::{RunOutcome, Trace};

use crate::play::{Judged, Play};
use crate::printed::Printed;
use crate::run::{Note, Output, Row, Run, Source};
use crate::timeline::Timeline;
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

/// A traced program, with its moves read and judged.
pub struct TracedProgram<'a> {
    name: &'a str,
    source: &'a str,
    trace: &'a Trace,
    printed: Printed,
    play: Play,
    is_judged_elsewhere: bool,
    /// Why its moves get no verdict.
    unjudged: Option<String>,
}

impl<'a> TracedProgram<'a> {
    pub fn new(
        name: &'a str,
        source: &'a str,
        trace: &'a Trace,
        moves: Moves,
    ) -> TracedProgram<'a> {
        let printed = Printed::of(trace);
        let is_judged_elsewhere = matches!(moves, Moves::Judged(_));
        // Without the other threads' calls, the first call may be only a part of the puzzle.
        let calls = if trace.skips_threads() { &[] } else { &trace.events[..] };
        let play = match moves {
            Moves::Judged(judged) => {
                Ok(Play { total: judged.moves.len() as u64, judged, ..Play::default() })
            }
            Moves::Printed(task) => recognise::play(&printed, source, calls, &task),
        };
        let mut unjudged =
            play.as_ref().err().map(|error| format!("The towers are not drawn: {error:#}"));
        let mut play = play.unwrap_or_default();
        play.is_doubtful |= trace.outcome != RunOutcome::Finished;
        let is_cut = trace.cut().is_some() || trace.outcome == RunOutcome::Cut;
        if is_cut && !is_judged_elsewhere && play.total > 0 {
            play = without_verdict(play);
            unjudged = Some("The moves are not judged, because the recording is not whole.".into());
        }
        TracedProgram { name, source, trace, printed, play, is_judged_elsewhere, unjudged }
    }

    /// The steps of the first `events` of the trace, with the output and the findings of all.
    pub fn run(&self, events: usize) -> Run {
        let TracedProgram { name, source, trace, .. } = *self;
        let timeline = Timeline::of(&trace.events[..events]);
        let steps = self.play.judged.moves.iter().map(|made| timeline.effects(made.event));
        let play = Play { steps: steps.collect(), ..self.play.clone() };

        let mut run = narration::tell(&printable(name), trace, &timeline, &play);
        let last_step = run.steps.len() - 1;
        let mut rows = self.printed.rows(&trace.stderr, &timeline, last_step);
        mark_wrong_moves(&mut run, &mut rows, &timeline, &play);
        let verdict_leads = self.is_judged_elsewhere || play.judged.ends_illegally;
        run.notes = findings::notes(&run, trace, &timeline, &play, verdict_leads);
        run.notes.extend(self.unjudged.iter().map(Note::plain));

        let language = Language::of(name.as_ref()).unwrap_or(Language::Rust).key();
        let stopped_at_once = run.calls.is_empty() && trace.stop().is_some();
        let is_read_from_top = trace.outcome == RunOutcome::NotCompiled;
        Run {
            opening: if stopped_at_once { last_step } else { 0 },
            source: Some(Source { language, text: source.into(), margin: None, warning: None }),
            output: Some(Output { heading: "Output".into(), rows, is_read_from_top }),
            towers: play.towers().filter(|towers| towers.moves > 0),
            reading: play.reading,
            ..run
        }
    }
}

/// What is wrong, if one of the moves that a program prints is illegal.
pub fn fault_in_moves(source: &str, trace: &Trace) -> Option<String> {
    let judged = TracedProgram::new("", source, trace, Moves::default()).play.judged;
    judged.verdict.into_iter().next().filter(|_| judged.ends_illegally)
}

/// The first part of a list may not show its size, so a move can look illegal when it is not.
fn without_verdict(play: Play) -> Play {
    if play.judged.ends_illegally {
        return Play::default();
    }
    let judged = Judged { verdict: Vec::new(), wasted: None, ..play.judged };
    Play { judged, reading: None, ..play }
}

/// Colours the step, the call and the line of output of the first wasted and illegal moves.
fn mark_wrong_moves(run: &mut Run, rows: &mut [Row], timeline: &Timeline, play: &Play) {
    for index in [play.judged.wasted, play.illegal()].into_iter().flatten() {
        let Some(step) = timeline.step(play.judged.moves[index].event) else { continue };
        let tone = play.tone(index);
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
