//! One thing that a trace shows, and the calls that show it.

use hanoi_text::printable;
use serde::Serialize;

use crate::event::Event;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub text: String,
    /// The few calls that reveal it, as indexes into the events.
    pub calls: Vec<usize>,
    /// The line to look at.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    /// A call has the same arguments as one that is waiting for it.
    Repeats,
    PastBaseCase,
    NeverNearer,
    RepeatedWork,
    /// A recursive call's result is dropped.
    ResultUnused,
    /// A path through a function returns nothing, where a result is needed.
    NoResult,
    /// A list is kept, and then changed.
    NotCopied,
    SharedDefault,
}

impl Finding {
    /// Its calls, one a line, each indented under the one that led to it.
    pub fn show(&self, events: &[Event]) -> String {
        let is_series = matches!(self.kind, FindingKind::RepeatedWork | FindingKind::SharedDefault);
        let step = if is_series { 0 } else { 2 };
        let line = |(place, &call): (usize, &usize)| {
            format!("    {}{}", " ".repeat(place * step), printable(&label(events, call)))
        };
        self.calls.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }
}

pub fn label(events: &[Event], call: usize) -> String {
    events[call].label().unwrap_or_default()
}
