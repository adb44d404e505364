//! What is said above a traced program: how it ended, what its calls show, and the verdict.

use hanoi_text::with_commas;
use hanoi_trace::{Finding, Outcome, Trace, summary};

use crate::narration::brief;
use crate::play::Play;
use crate::run::{Note, Run, Tone, step_of};

/// The first note is the headline, and tells why the program stopped unless the `verdict_leads`.
pub fn notes(run: &Run, trace: &Trace, play: &Play, verdict_leads: bool) -> Vec<Note> {
    let mut verdict = play.notes();
    let origin = |index: Option<usize>| origin(run, play, index?);
    // Only the note on a wasted move has a link, after the headline.
    if let Some(note) = verdict.iter_mut().skip(1).find(|note| note.link.is_some()) {
        note.text.extend(origin(play.judged.wasted).map(|origin| format!(" {origin}")));
    }
    if !verdict.is_empty() {
        verdict.splice(1..1, origin(play.culprit()).map(Note::plain));
    }
    let findings = trace.findings.iter().map(finding).collect();
    let groups = match stop(trace) {
        Some(stop) if verdict_leads => [verdict, vec![stop], findings],
        Some(stop) => [vec![stop], findings, verdict],
        None if verdict.is_empty() && trace.is_traced => {
            let whole = if run.calls.is_empty() {
                "The program ends without calling a function of its own.".into()
            } else {
                format!("The whole run: {}", summary(&trace.events))
            };
            [vec![Note::plain(whole)], findings, Vec::new()]
        }
        None => [verdict, findings, Vec::new()],
    };
    groups.into_iter().flatten().chain(trace.notes.iter().map(Note::plain)).collect()
}

fn stop(trace: &Trace) -> Option<Note> {
    let (line, text) = trace.stop()?;
    let label = line.map_or("Go to the end".into(), |line| format!("Go to line {line}"));
    Some(Note {
        text: text.into(),
        tone: Some(if trace.outcome == Outcome::Cut { Tone::Warn } else { Tone::Bad }),
        link: Some((label, step_of(trace.events.len() - 1))),
    })
}

fn finding(Finding { text, calls, .. }: &Finding) -> Note {
    let link = calls.last().map(|&event| ("Go to the call".into(), step_of(event)));
    Note { link, ..Note::plain(text) }
}

/// The line and the call that made the move at `index`.
fn origin(run: &Run, play: &Play, index: usize) -> Option<String> {
    let at = run.steps[step_of(play.judged.moves[index].event)].at;
    let mut text = format!("Line {} makes move {}", at.line?, with_commas(play.number(index)));
    if let Some(call) = at.call.map(|call| &run.calls[call]) {
        text += &format!(", in {}", brief(&run.texts[call.label]));
        text.extend(call.caller.line.map(|line| format!(", which was called on line {line}")));
    }
    Some(text + ".")
}
