//! A finished run: its events, how it ended, and what they show.

use hanoi_caps::{Cap, Caps, Ending, Run};
use serde::Serialize;

use crate::event::{Event, Kind};
use crate::findings::{Finding, findings};
use crate::stream::{Stop, Stream};

/// The records share the program's standard output, so a traced run's cap on it is this much more.
pub const STREAM_ALLOWANCE: u64 = 16 << 20;

const CANCELLED: &str = "The run was stopped.";
const ONE_THREAD: &str = "One thread is traced at a time, so some calls are left out.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Trace {
    /// If the program failed, the last one is an error. Only that can follow a cut.
    pub events: Vec<Event>,
    /// What the program printed after a cut.
    pub rest: String,
    pub outcome: RunOutcome,
    /// If not, the program ran as it is, and the events are only its prints. A note says why.
    pub is_traced: bool,
    /// What the program, or the compiler that refused it, wrote to standard error.
    pub stderr: String,
    /// What the trace leaves out, and why.
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunOutcome {
    Finished,
    Failed,
    /// The run was cancelled.
    Cut,
    NotCompiled,
}

impl Trace {
    /// Reads the run of a traced program. `caps` are without [`STREAM_ALLOWANCE`].
    pub fn read(source: &str, run: &Run, caps: &Caps) -> Trace {
        let mut stream = Stream::read(&run.stdout, caps.output);
        let outcome = conclude(&mut stream, &run.ending, caps);
        Trace {
            findings: findings(source, &stream.events),
            notes: notes(&stream),
            events: stream.events,
            rest: stream.rest,
            outcome,
            is_traced: true,
            stderr: String::from_utf8_lossy(&run.stderr).into(),
        }
    }

    pub fn skips_threads(&self) -> bool {
        self.notes.iter().any(|note| note == ONE_THREAD)
    }

    pub fn not_compiled(line: Option<u32>, text: String, stderr: String) -> Trace {
        Trace { stderr, ..Trace::never_ran(RunOutcome::NotCompiled, Kind::Error { text }, line) }
    }

    pub fn cancelled() -> Trace {
        Trace::never_ran(RunOutcome::Cut, Kind::Cut { text: CANCELLED.into() }, None)
    }

    fn never_ran(outcome: RunOutcome, kind: Kind, line: Option<u32>) -> Trace {
        Trace {
            events: vec![Event { kind, depth: 0, line }],
            rest: String::new(),
            outcome,
            is_traced: true,
            stderr: String::new(),
            notes: Vec::new(),
            findings: Vec::new(),
        }
    }

    /// All that the program printed.
    pub fn output(&self) -> String {
        let texts = self.events.iter().filter_map(|event| match &event.kind {
            Kind::Print { text } => Some(text.as_str()),
            _ => None,
        });
        texts.chain([self.rest.as_str()]).collect()
    }

    /// Why the recording ended before the program did, if it did.
    pub fn cut(&self) -> Option<&str> {
        let mut cuts = self.events.iter().rev().take(2).filter_map(|event| match &event.kind {
            Kind::Cut { text } => Some(text.as_str()),
            _ => None,
        });
        cuts.next_back()
    }

    /// Unless the program finished: the line at which it stopped, and why.
    pub fn stop(&self) -> Option<(Option<u32>, &str)> {
        let Event { kind, line, .. } =
            self.events.last().filter(|_| self.outcome != RunOutcome::Finished)?;
        match kind {
            Kind::Error { text } | Kind::Cut { text } => Some((*line, text)),
            _ => None,
        }
    }
}

/// Adds the last event, unless all went well.
fn conclude(stream: &mut Stream, ending: &Ending, caps: &Caps) -> RunOutcome {
    let own_error = stream.error.take();
    let failed = |ending: &Ending| (None, format!("The program failed: {}", ending.describe(caps)));
    let (outcome, (line, text)) = match (stream.stop, ending) {
        (Some(Stop::NotCompiled), _) => (RunOutcome::NotCompiled, own_error.unwrap_or_default()),
        (Some(Stop::TooMuchOutput), _) => {
            (RunOutcome::Failed, failed(&Ending::Capped(Cap::Output)))
        }
        (None, Ending::Exited(0)) => return RunOutcome::Finished,
        (None, Ending::Cancelled) => (RunOutcome::Cut, (None, CANCELLED.into())),
        (None, Ending::Capped(_)) => (RunOutcome::Failed, failed(ending)),
        (None, ending) => (RunOutcome::Failed, own_error.unwrap_or_else(|| failed(ending))),
    };
    match outcome {
        RunOutcome::Cut => stream.cut(text),
        _ => stream.fail(line, text),
    }
    outcome
}

fn notes(stream: &Stream) -> Vec<String> {
    let mut notes = Vec::new();
    if stream.skipped_threads {
        notes.push(ONE_THREAD.into());
    }
    if stream.ran_out_of_lines {
        let note = "The run is long, so its later calls are recorded without lines or variables.";
        notes.push(note.into());
    }
    notes
}
