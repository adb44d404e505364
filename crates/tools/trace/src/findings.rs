//! What a trace shows about a recursion, in a beginner's words.
//!
//! A deep recursion can be right, so a finding that the events do not bear out is withheld.

mod base_case;
mod condition;
mod finding;
mod repeats;

use crate::event::{Event, Kind, MAX_DEPTH, open_calls};
pub use finding::{Finding, FindingKind};

/// At most one finding on why the recursion did not end, and one on wasted work.
pub fn findings(source: &str, events: &[Event]) -> Vec<Finding> {
    let open = open_calls(events);
    let never_ends = || {
        repeats::while_waiting(events, &open)
            .or_else(|| base_case::never_reached(source, events, &open))
    };
    let trouble = events.last().and_then(|last| match &last.kind {
        Kind::Cut { .. } if last.depth == MAX_DEPTH => never_ends(),
        Kind::Error { text } if text.contains("RecursionError") => never_ends(),
        Kind::Error { text } if text.contains("stack overflowed") => never_ends(),
        Kind::Error { text } => base_case::fell_off(source, events, &open, text),
        _ => None,
    });
    trouble.into_iter().chain(repeats::of_work(events)).collect()
}
