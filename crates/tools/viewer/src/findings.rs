//! What is said above a traced program: how it ended, what its calls show, and the verdict.

use hanoi_text::with_commas;
use hanoi_trace::{Finding, FindingKind, RunOutcome, Trace, summary};

use crate::narration::brief;
use crate::play::Play;
use crate::run::{Note, Run, Tone};
use crate::timeline::Timeline;

/// The first note is the headline, and tells why the program stopped unless the `verdict_leads`.
pub fn notes(
    run: &Run,
    trace: &Trace,
    timeline: &Timeline,
    play: &Play,
    verdict_leads: bool,
) -> Vec<Note> {
    let mut verdict = play.notes();
    let origin = |index: Option<usize>| origin(run, timeline, play, index?);
    // Only the note on a wasted move has a link, after the headline.
    if let Some(note) = verdict.iter_mut().skip(1).find(|note| note.link.is_some()) {
        note.text.extend(origin(play.judged.wasted).map(|origin| format!(" {origin}")));
    }
    if !verdict.is_empty() {
        verdict.splice(1..1, origin(play.culprit()).map(Note::plain));
    }
    let findings = trace.findings.iter().map(|it| finding(run, timeline, it)).collect();
    let is_only_slow = trace.findings.iter().all(|it| it.kind == FindingKind::RepeatedWork);
    let groups = match stop(run, trace, timeline) {
        Some(stop) if verdict_leads => [verdict, vec![stop], findings],
        Some(stop) => [vec![stop], findings, verdict],
        None if verdict.is_empty() && is_only_slow => [whole_run(run, trace), findings, Vec::new()],
        None if verdict.is_empty() => [findings, whole_run(run, trace), Vec::new()],
        None => [verdict, findings, Vec::new()],
    };
    let cut = trace.cut().filter(|&cut| trace.stop().is_none_or(|(_, stop)| stop != cut));
    let full = (timeline.events() < trace.events.len()).then(|| {
        let steps = with_commas(run.steps.len() - 2);
        format!("The page has room for only the first {steps} steps. Try a smaller case.")
    });
    let remarks = cut.map(String::from).into_iter().chain(full).chain(trace.notes.iter().cloned());
    groups.into_iter().flatten().chain(remarks.map(Note::plain)).collect()
}

fn whole_run(run: &Run, trace: &Trace) -> Vec<Note> {
    if !trace.is_traced || trace.cut().is_some() {
        Vec::new()
    } else if run.calls.is_empty() {
        vec![Note::plain("The program ends without calling a function of its own.")]
    } else {
        vec![Note::plain(format!("The whole run: {}", summary(&trace.events)))]
    }
}

fn stop(run: &Run, trace: &Trace, timeline: &Timeline) -> Option<Note> {
    let (line, text) = trace.stop()?;
    let line = line.filter(|_| timeline.events() == trace.events.len());
    let label = line.map_or("Go to the end".into(), |line| format!("Go to line {line}"));
    Some(Note {
        tone: Some(if trace.outcome == RunOutcome::Cut { Tone::Warn } else { Tone::Bad }),
        link: Some((label, run.steps.len() - 1)),
        ..Note::plain(text)
    })
}

/// Leads to the first time that the line runs, from the call that reveals the finding onwards.
fn finding(run: &Run, timeline: &Timeline, Finding { text, calls, line, .. }: &Finding) -> Note {
    let link = calls.last().and_then(|&event| timeline.step(event)).map(|call| {
        let at_line = |line| {
            let step = (call..run.steps.len()).find(|&step| run.steps[step].at.line == Some(line));
            Some((format!("Go to line {line}"), step?))
        };
        line.and_then(at_line).unwrap_or(("Go to the call".into(), call))
    });
    Note { text: text.clone(), tone: Some(Tone::Warn), link, line: *line }
}

/// The line and the call that made the move at `index`.
fn origin(run: &Run, timeline: &Timeline, play: &Play, index: usize) -> Option<String> {
    let at = run.steps[timeline.step(play.judged.moves[index].event)?].at;
    let mut text = format!("Line {} makes move {}", at.line?, with_commas(play.number(index)));
    if let Some(call) = at.call.map(|call| &run.calls[call]) {
        text += &format!(", in {}", brief(&run.texts[call.label]));
        text.extend(call.caller.line.map(|line| format!(", which was called on line {line}")));
    }
    Some(text + ".")
}
