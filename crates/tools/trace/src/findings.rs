//! What a trace shows about a recursion, in a beginner's words.
//!
//! A false finding is far worse than none, so one that the events do not bear out is withheld.

mod base_case;
mod condition;
mod finding;
mod history;
mod repeats;
mod results;
mod sharing;

use crate::event::{Event, Kind, MAX_DEPTH, open_calls};
pub use finding::{Finding, FindingKind};
use history::History;

const OVERFLOWS: [&str; 3] = ["RecursionError", "StackOverflowError", "stack overflowed"];

/// At most one finding of each kind. The cause of a failure comes first.
pub fn findings(source: &str, events: &[Event]) -> Vec<Finding> {
    let history = History::of(source, events);
    let open = open_calls(events);
    let is_cut = |event: &&Event| matches!(event.kind, Kind::Cut { .. });
    let cut = events.iter().rev().take(2).find(is_cut);
    let never_ends = || {
        repeats::while_waiting(&history, &open)
            .or_else(|| base_case::never_reached(&history, &open))
    };
    let trouble = events.last().and_then(|last| match (&last.kind, cut) {
        (Kind::Error { .. }, Some(cut)) => (cut.depth == MAX_DEPTH).then(never_ends)?,
        (Kind::Error { text }, _) if OVERFLOWS.iter().any(|it| text.contains(it)) => never_ends(),
        (Kind::Error { text }, _) => base_case::fell_off(source, events, &open, text),
        _ => None,
    });
    // What came after a cut might have excused a result or a shared list.
    let is_whole = cut.is_none() && history.events.len() == events.len();
    let wrong_answers = [results::lost, sharing::not_copied, sharing::shared_default];
    let wrong_answers =
        wrong_answers.into_iter().filter(|_| is_whole).filter_map(|it| it(&history));
    let mut found: Vec<Finding> = trouble.into_iter().chain(wrong_answers).collect();
    // Speed matters only once the answer is right.
    if found.is_empty() {
        found.extend(repeats::of_work(&history, is_whole));
    }
    found
}
