//! Calls that have the same arguments as earlier ones.

use std::collections::HashMap;

use hanoi_text::with_commas;

use super::finding::{Finding, FindingKind, label};
use crate::event::{Argument, Event, Exit, Kind, count_calls};

const MOST_CALLS_SHOWN: usize = 6;
const FEWEST_REPEATS: usize = 3;

/// A function, by its name and its line, and its arguments.
type Key<'a> = (&'a str, Option<u32>, &'a [Argument]);

fn key(event: &Event) -> Option<Key<'_>> {
    let (function, arguments) = event.call()?;
    let is_known = event.is_new_call() && arguments.iter().all(Argument::is_whole);
    is_known.then_some((function, event.line, arguments))
}

/// The first open call that repeats one which is waiting for it, if the deepest call does so too.
pub fn while_waiting(events: &[Event], open: &[usize]) -> Option<Finding> {
    let keys: Vec<Option<Key>> = open.iter().map(|&call| key(&events[call])).collect();
    let twin =
        |place: usize| keys[..place].iter().position(|it| it.is_some() && *it == keys[place]);
    // The very last may be a helper. If none near the end repeats, the calls left their circle.
    (keys.len().saturating_sub(MOST_CALLS_SHOWN)..keys.len()).find_map(twin)?;
    let (first, again) = (0..keys.len()).find_map(|place| Some((twin(place)?, place)))?;

    let call = label(events, open[again]);
    let text = format!(
        "{call} is called again while {call} is still waiting, with the same arguments. Unless \
         something else has changed, it will do the same for ever, and never reach a base case."
    );
    let mut calls = open[first.saturating_sub(1)..again].to_vec();
    calls.truncate(MOST_CALLS_SHOWN - 1);
    calls.push(open[again]);
    Some(Finding { kind: FindingKind::Repeats, text, calls })
}

/// The call that one recursion worked out most often, if a good part of all calls were repeats.
pub fn of_work(events: &[Event]) -> Option<Finding> {
    let calls = (work(events).into_values())
        .max_by_key(|(calls, _)| (calls.len(), calls[0]))
        .filter(|(calls, _)| calls.len() >= FEWEST_REPEATS);
    let (calls, value) = calls?;
    let different = events.iter().filter_map(key).collect::<std::collections::HashSet<_>>().len();
    let (all, known) = (count_calls(events), events.iter().filter_map(key).count());
    if (known - different) * 3 < all {
        return None;
    }
    let text = format!(
        "The same work is done many times: {} is worked out {} times, and returns {value} each \
         time. Of the {} calls, {} repeat an earlier one. A memo, which remembers each answer, \
         would work it out once.",
        label(events, calls[0]),
        with_commas(calls.len()),
        with_commas(all),
        with_commas(known - different),
    );
    let calls = calls[..FEWEST_REPEATS].to_vec();
    Some(Finding { kind: FindingKind::RepeatedWork, text, calls })
}

/// Groups the calls that a memo could have answered, by their recursion, arguments and result.
///
/// Such a call prints nothing and returns a value. If it does not recurse, it is cheap already.
fn work(events: &[Event]) -> HashMap<(usize, Key<'_>), (Vec<usize>, &str)> {
    let mut groups: HashMap<_, (Vec<usize>, &str)> = HashMap::new();
    let mut changeable = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut last_print = None;
    let mut last_call: HashMap<&str, usize> = HashMap::new();
    for (index, event) in events.iter().enumerate() {
        match &event.kind {
            Kind::Call { function, .. } => {
                open.push(index);
                last_call.insert(function, index);
            }
            Kind::Print { .. } => last_print = Some(index),
            Kind::Return { function, value, exit } => {
                let Some(call) = open.pop() else { continue };
                let is_own = |other: &&usize| events[**other].line == events[call].line;
                if let (Some(value), Exit::Returned) = (value, exit)
                    && last_print < Some(call)
                    && last_call.get(function.as_str()) > Some(&call)
                    && let Some(key) = key(&events[call])
                    && let Some(&outermost) = open.iter().find(is_own)
                {
                    let group = groups.entry((outermost, key)).or_insert((Vec::new(), value));
                    group.0.push(call);
                    if group.1 != value {
                        changeable.push((outermost, key));
                    }
                }
            }
            _ => {}
        }
    }
    for group in changeable {
        groups.remove(&group);
    }
    groups
}
