//! A step and a sentence for each thing that a traced program does.

use std::collections::HashMap;

use hanoi_trace::{Event, Exit, Focus, Heap, Kind, Passed, Trace, Value};

use crate::glance::{ends, glance};
use crate::play::Play;
use crate::printed::plain;
use crate::recorder::Recorder;
use crate::run::{Argument, Interruption, Run, Step, Tone};
use crate::timeline::Timeline;

/// The most characters of a call or a line of output that go into a sentence.
const BRIEF: usize = 56;
/// The name under which a frame shows its result. No variable can have it.
const RESULT: &str = "return value";

/// Words and code, by turns.
type Sentence = Vec<String>;

pub fn tell(name: &str, trace: &Trace, timeline: &Timeline, play: &Play) -> Run {
    let opening = "The program is about to start. Step forward, or press Play.";
    let mut teller = Teller {
        recorder: Recorder::new(name, &play.judged.pegs, opening),
        focus: Focus::of(&trace.events),
        heap: Heap::default(),
        open: Vec::new(),
        news: None,
        is_cut: false,
    };
    // Of several moves in one event, the last is told.
    let moves: HashMap<usize, usize> =
        play.judged.moves.iter().zip(0..).map(|(made, index)| (made.event, index)).collect();
    for (index, event) in trace.events[..timeline.events()].iter().enumerate() {
        let Some(sentence) = teller.follow(index, event) else { continue };
        let sentence = moves.get(&index).map_or(sentence, |&index| vec![play.narrate(index)]);
        teller.say(&sentence).tone = match event.kind {
            Kind::Error { .. } => Some(Tone::Bad),
            Kind::Cut { .. } => Some(Tone::Warn),
            _ => None,
        };
    }
    if timeline.events() < trace.events.len() {
        teller.recorder.stop_watching();
        teller.say(&["The page has no room for the rest of the steps.".into()]).tone =
            Some(Tone::Warn);
    } else if trace.stop().is_none() && !teller.is_cut {
        teller.recorder.reach(None, "");
        teller.say(&["The program has finished.".into()]);
    }
    teller.recorder.run
}

struct Teller<'a> {
    recorder: Recorder,
    focus: Focus,
    heap: Heap,
    /// The calls under way, oldest first.
    open: Vec<OpenCall<'a>>,
    /// The latest change to a variable since the last step.
    news: Option<Sentence>,
    is_cut: bool,
}

struct OpenCall<'a> {
    index: usize,
    function: &'a str,
    /// The arguments that the tree shows and the call could change, each with its first text.
    changeable: Vec<(&'a Value, String)>,
}

impl<'a> Teller<'a> {
    fn say(&mut self, sentence: &[String]) -> &mut Step {
        self.news = None;
        self.recorder.say(&sentence.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Does to the stack what `event` does, and tells of it if it is a step.
    fn follow(&mut self, index: usize, event: &'a Event) -> Option<Sentence> {
        self.heap.apply(event);
        let line = event.line;
        match &event.kind {
            Kind::Call { .. } => return self.begin(index, event),
            Kind::Return { value, held, exit, usage, .. } => {
                let leaves = usage.is_nothing.then(|| self.changed_arguments()).flatten();
                return Some(self.end(value.as_deref(), held.as_ref(), *exit, leaves));
            }
            Kind::Line => return Some(self.run_line(line)),
            Kind::Print { text } => return Some(self.print(text, line)),
            Kind::Error { text } | Kind::Cut { text } => {
                self.stop(line, matches!(event.kind, Kind::Cut { .. }));
                return Some(vec![text.clone()]);
            }
            Kind::Set { name, value, held, frame } => {
                self.recorder.assign(self.owner(*frame), name, Some(held));
                let text = glance(&self.heap, held, value);
                self.news = Some(if text.contains('…') {
                    vec![String::new(), name.clone(), " has a new value. ".into()]
                } else {
                    vec![String::new(), name.clone(), " is now ".into(), text, ". ".into()]
                });
            }
            Kind::Forget { name, frame } => self.recorder.assign(self.owner(*frame), name, None),
            Kind::Shared { id, value, last_seen } => self.recorder.change(*id, value, *last_seen),
            Kind::NoMoreLines => self.recorder.stop_watching(),
            Kind::Unseen => {}
        }
        None
    }

    /// The call that is `depth` deep, or none for the top level.
    fn owner(&self, depth: usize) -> Option<usize> {
        Some(self.open.get(depth.checked_sub(1)?)?.index)
    }

    fn begin(&mut self, index: usize, event: &'a Event) -> Option<Sentence> {
        let Kind::Call { function, arguments, resumed } = &event.kind else { return None };
        let subject = self.subject(if *resumed { "resumes " } else { "calls " });
        let waits_at = self.recorder.line();
        self.recorder.reach(waits_at, &at("waits", waits_at));

        let mut open =
            OpenCall { index: self.recorder.run.calls.len(), function, changeable: Vec::new() };
        let mut shown = Vec::new();
        for (place, argument) in arguments.iter().enumerate().filter(|(_, it)| !it.is_function()) {
            let value = glance(&self.heap, &argument.held, &argument.value);
            let is_constant = self.focus.hides_argument(event, place);
            if matches!(argument.held, Value::Shared(_)) && !is_constant {
                open.changeable.push((&argument.held, value.clone()));
            }
            self.recorder.assign(Some(open.index), &argument.name, Some(&argument.held));
            let lead = match argument.passed {
                Passed::ByPlace => None,
                Passed::ByName => Some(format!("{}=", argument.name)),
                Passed::AsList | Passed::AsMap if ["()", "{}"].contains(&value.as_str()) => {
                    continue;
                }
                Passed::AsList => Some("*".into()),
                Passed::AsMap => Some("**".into()),
            };
            shown.push(Argument { name: argument.name.clone(), value, is_constant, lead });
        }
        self.open.push(open);
        let call = self.recorder.begin(function, &shown);
        call.is_helper = self.focus.hides_call(index);
        call.is_resumed = *resumed;
        self.recorder.reach(event.line, if *resumed { "resumes" } else { "begins" });
        Some([subject, object(&self.recorder.newest()?)].concat())
    }

    fn end(
        &mut self,
        written: Option<&str>,
        held: Option<&Value>,
        exit: Exit,
        leaves: Option<String>,
    ) -> Sentence {
        let (verb, past, by) = match exit {
            Exit::Returned => ("returns", "returned", None),
            Exit::Yielded => ("yields", "yielded", Some(Interruption::Yield)),
            Exit::Raised => ("is ended by", "ended by", Some(Interruption::Error)),
        };
        let value = written.map(|written| match held {
            Some(held) => glance(&self.heap, held, written),
            None => written.into(),
        });
        let sentence = match &value {
            Some(value) => [self.subject(&format!("{verb} ")), object(value)].concat(),
            None if exit == Exit::Raised => self.subject("is ended by an error."),
            None => self.subject(&format!("{verb}.")),
        };
        let owner = self.open.pop().map(|open| open.index);
        let status = match (held.filter(|held| self.has_parts(held)), &value) {
            (Some(held), _) => {
                self.recorder.assign(owner, RESULT, Some(held));
                past.into()
            }
            (None, Some(value)) => format!("{past} {value}"),
            (None, None) if exit == Exit::Raised => "ended by an error".into(),
            (None, None) => past.into(),
        };
        self.recorder.end(&status, value.as_deref(), by, leaves.as_deref());
        self.recorder.reach(self.recorder.line(), &at("is back", self.recorder.line()));
        sentence
    }

    fn has_parts(&self, value: &Value) -> bool {
        matches!(self.heap.resolve(value), Value::Parts(_))
    }

    /// What has become of them. A call that gives nothing back has no other result to show.
    fn changed_arguments(&self) -> Option<String> {
        let text = |value| glance(&self.heap, value, &self.heap.text(value));
        let texts = self.open.last()?.changeable.iter().map(|(value, first)| (text(value), first));
        let changed: Vec<String> =
            texts.filter(|(now, first)| now != *first).map(|(now, _)| now).collect();
        (!changed.is_empty()).then(|| changed.join(", "))
    }

    fn run_line(&mut self, line: Option<u32>) -> Sentence {
        self.recorder.reach(line, &at("is", line));
        let mut next = self.subject(&format!("{}.", at("is", line)));
        let Some(mut sentence) = self.news.take() else { return next };
        next[0].insert_str(0, &sentence.pop().unwrap_or_default());
        [sentence, next].concat()
    }

    fn print(&mut self, text: &str, line: Option<u32>) -> Sentence {
        self.recorder.reach(line, &at("prints", line));
        match plain(text) {
            shown if !shown.trim().is_empty() => [self.subject("prints "), object(&shown)].concat(),
            _ if text.ends_with('\n') => self.subject("prints a line break."),
            _ => self.subject("prints a space."),
        }
    }

    fn stop(&mut self, line: Option<u32>, is_cut: bool) {
        if self.is_cut {
            // Nothing tells which calls were under way by then.
            self.recorder.forget_calls();
            self.recorder.stop_watching();
        }
        let line = line.or(self.recorder.line());
        self.recorder.reach(line, &at(if is_cut { "last seen" } else { "stops" }, line));
        self.is_cut |= is_cut;
    }

    /// "`f(2)` calls", or at the top level "The program calls".
    fn subject(&self, verb: &str) -> Sentence {
        let Some(label) = self.recorder.newest() else {
            return vec![format!("The program {verb}")];
        };
        // The label has the arguments as they were, so it would contradict the frame.
        let name = match self.changed_arguments().and(self.open.last()) {
            Some(open) => open.function.into(),
            None => brief(&label),
        };
        vec![String::new(), name, format!(" {verb}")]
    }
}

fn object(code: &str) -> Sentence {
    vec![brief(code), ".".into()]
}

fn at(verb: &str, line: Option<u32>) -> String {
    line.map_or(verb.into(), |line| format!("{verb} at line {line}"))
}

pub fn brief(code: &str) -> String {
    ends(code, BRIEF)
}
