//! A step and a sentence for each event of a traced program.

use std::collections::HashMap;

use hanoi_trace::{Argument, Event, Exit, Kind, Trace};

use crate::play::Play;
use crate::printed::plain;
use crate::recorder::Recorder;
use crate::run::{Run, Tone, step_of};

/// The most characters of a call or a value that go into a sentence.
const BRIEF: usize = 36;

pub fn tell(name: &str, trace: &Trace, play: &Play) -> Run {
    let opening = "The program is about to start. Step forward, or press Play.";
    let mut recorder = Recorder::new(name, &play.judged.pegs, opening);
    // Of several moves in one event, the last is told.
    let moves: HashMap<usize, usize> =
        play.judged.moves.iter().zip(0..).map(|(made, index)| (made.event, index)).collect();
    for (index, event) in trace.events.iter().enumerate() {
        let sentence = follow(&mut recorder, event);
        let sentence = moves.get(&index).map_or(sentence, |&index| vec![play.narrate(index)]);
        recorder.say(&sentence.iter().map(String::as_str).collect::<Vec<_>>());
        recorder.run.steps[step_of(index)].tone = match event.kind {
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
            match plain(text).trim() {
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

pub fn brief(code: &str) -> String {
    match code.char_indices().nth(BRIEF) {
        Some((end, _)) => format!("{}…", &code[..end]),
        None => code.into(),
    }
}
