//! The run of a traced program: a step for each event, and what was found.

use std::collections::HashMap;

use hanoi_check::Task;
use hanoi_text::printable;
use hanoi_trace::{Argument, Event, Exit, Kind, Outcome, Trace, summary};

use crate::play::{Judged, Play};
use crate::printed::Printed;
use crate::recorder::Recorder;
use crate::run::{Note, Output, Run, Source, Tone};

/// The most characters of a call or a value that go into a sentence.
const BRIEF: usize = 48;

/// Where a program's moves come from.
pub enum Moves {
    /// From its output, read and judged as by `check`, if it is a program for the puzzle.
    Printed(Task),
    /// From the caller, who has judged them by rules of its own.
    Judged(Judged),
}

impl Default for Moves {
    fn default() -> Moves {
        Moves::Printed(Task {
            options: Default::default(),
            needs_optimal: false,
            caps: hanoi_runner::Caps::DEFAULT,
        })
    }
}

pub fn run(name: &str, source: &str, trace: &Trace, moves: Moves) -> Run {
    let printed = Printed::of(trace);
    let play = match moves {
        Moves::Judged(judged) => {
            Ok(Some(Play { total: judged.moves.len() as u64, judged, ..Play::default() }))
        }
        Moves::Printed(task) => printed.play(source, &task),
    };
    let unread = play.as_ref().err().map(|error| format!("The towers are not drawn: {error:#}"));
    let mut play = play.ok().flatten().unwrap_or_default();
    play.is_doubtful |= trace.outcome != Outcome::Finished;

    let mut run = tell(&printable(name), trace, &play);
    let mut rows = printed.rows(trace);
    for index in [play.judged.wasted, play.illegal()].into_iter().flatten() {
        let (step, tone) = (play.judged.moves[index].step(), play.tone(index));
        run.steps[step].tone = tone;
        if let Some(call) = run.steps[step].at.call {
            run.calls[call].tone = tone;
        }
        if let Some(row) =
            rows.iter_mut().find(|row| row.pieces.iter().any(|piece| piece.0 == step))
        {
            row.tone = tone;
        }
    }
    run.notes = notes(&run, trace, &play);
    run.notes.extend(unread.map(Note::plain));

    let is_python = name.to_lowercase().ends_with(".py");
    let language = if is_python { "python" } else { "rust" };
    Run {
        opening: if run.calls.is_empty() && trace.stop().is_some() {
            trace.events.len()
        } else {
            0
        },
        source: Some(Source { language, text: source.into(), margin: None, warning: None }),
        output: Some(Output { heading: "Output".into(), rows }),
        towers: play.towers(),
        reading: play.reading,
        ..run
    }
}

/// What went wrong first comes first, and is the headline.
fn notes(run: &Run, trace: &Trace, play: &Play) -> Vec<Note> {
    let mut verdict = play.notes();
    if let Some(origin) = origin(run, play).filter(|_| !verdict.is_empty()) {
        verdict.insert(1, Note::plain(origin));
    }
    let stop = trace.stop().map(|(line, text)| Note {
        text: text.into(),
        tone: Some(if trace.outcome == Outcome::Cut { Tone::Warn } else { Tone::Bad }),
        link: Some((
            line.map_or("Go to the end".into(), |line| format!("Go to line {line}")),
            trace.events.len(),
        )),
    });
    let findings = trace.findings.iter().map(|finding| Note {
        text: finding.text.clone(),
        tone: Some(Tone::Warn),
        link: finding.calls.last().map(|event| ("Go to the call".into(), event + 1)),
    });
    let mut trouble: Vec<Note> = stop.into_iter().chain(findings).collect();
    if play.judged.ends_illegally || trace.stop().is_none() {
        std::mem::swap(&mut verdict, &mut trouble);
    }
    let remarks = trace.notes.iter().map(Note::plain);
    let mut notes: Vec<Note> = trouble.into_iter().chain(verdict).chain(remarks).collect();
    if play.judged.verdict.is_empty() && trace.stop().is_none() && trace.is_traced {
        notes.insert(0, Note::plain(format!("The program finished: {}", summary(&trace.events))));
    }
    notes
}

/// The line and the call that made the wrong move.
fn origin(run: &Run, play: &Play) -> Option<String> {
    let index = play.culprit()?;
    let at = run.steps[play.judged.moves[index].step()].at;
    let mut text =
        format!("Line {} makes move {}", at.line?, hanoi_text::with_commas(play.number(index)));
    if let Some(call) = at.call.map(|call| &run.calls[call]) {
        text += &format!(", in {}", brief(run.texts.get(call.label)));
        text.extend(call.caller.line.map(|line| format!(", which was called on line {line}")));
    }
    Some(text + ".")
}

fn tell(name: &str, trace: &Trace, play: &Play) -> Run {
    let opening = "The program is about to start. Step forward, or press Play.";
    let mut recorder = Recorder::new(name, &play.judged.pegs, opening);
    // Of several moves in one event, the last is told.
    let moves: HashMap<usize, usize> =
        play.judged.moves.iter().zip(0..).map(|(made, index)| (made.event, index)).collect();
    for (index, event) in trace.events.iter().enumerate() {
        let sentence = follow(&mut recorder, event);
        let sentence = moves.get(&index).map_or(sentence, |&index| vec![play.narrate(index)]);
        recorder.say(&sentence.iter().map(String::as_str).collect::<Vec<_>>());
        recorder.run.steps[index + 1].tone = match event.kind {
            Kind::Error { .. } => Some(Tone::Bad),
            Kind::Cut { .. } => Some(Tone::Warn),
            _ => None,
        };
    }
    recorder.run
}

/// Does to the stack what `event` does, and tells of it in words and code, by turns.
fn follow(recorder: &mut Recorder, Event { kind, line, .. }: &Event) -> Vec<String> {
    let newest = recorder.newest().map(|label| brief(&label));
    // "`f(2)` calls", or at the top level "The program calls".
    let subject = |verb: &str| match &newest {
        Some(label) => vec![String::new(), label.clone(), format!(" {verb}")],
        None => vec![format!("The program {verb}")],
    };
    let object = |code: &str| vec![brief(code), ".".into()];
    match kind {
        Kind::Call { function, arguments, resumed } => {
            recorder.reach(recorder.line(), &at("waits", recorder.line()));
            let shown = arguments.iter().filter(|argument| !argument.is_function());
            let pairs: Vec<_> =
                shown.map(|Argument { name, value }| [name.as_str(), value]).collect();
            recorder.begin(function, &pairs);
            recorder.reach(*line, if *resumed { "resumes" } else { "begins" });
            let called = recorder.newest().unwrap_or_default();
            [subject(if *resumed { "resumes " } else { "calls " }), object(&called)].concat()
        }
        Kind::Return { value, exit, .. } => {
            let (verb, past, sign) = match exit {
                Exit::Returned => ("returns", "returned", "→"),
                Exit::Yielded => ("yields", "yielded", "yields"),
                Exit::Raised => ("is ended by", "ended by", "✗"),
            };
            match value {
                Some(value) => recorder.end(&format!("{sign} {value}"), &format!("{past} {value}")),
                None => recorder.end("✓", past),
            }
            recorder.reach(recorder.line(), &at("is back", recorder.line()));
            match value {
                Some(value) => [subject(&format!("{verb} ")), object(value)].concat(),
                None if *exit == Exit::Raised => subject("is ended by an error."),
                None => subject(&format!("{verb}.")),
            }
        }
        Kind::Line => {
            recorder.reach(*line, &at("is", *line));
            subject(&format!("{}.", at("is", *line)))
        }
        Kind::Print { text } => {
            recorder.reach(*line, &at("prints", *line));
            match printable(text.trim()).as_str() {
                "" => subject(if text.ends_with('\n') {
                    "prints a line break."
                } else {
                    "prints a space."
                }),
                text => [subject("prints "), object(text)].concat(),
            }
        }
        Kind::Error { text } | Kind::Cut { text } => {
            let line = line.or(recorder.line());
            recorder.reach(line, &at("stops", line));
            vec![text.clone()]
        }
    }
}

fn at(verb: &str, line: Option<u32>) -> String {
    line.map_or(verb.into(), |line| format!("{verb} at line {line}"))
}

fn brief(code: &str) -> String {
    match code.char_indices().nth(BRIEF) {
        Some((end, _)) => format!("{}…", &code[..end]),
        None => code.into(),
    }
}
