//! Calls that have the same arguments as earlier ones, while nothing else has changed.

use std::collections::{HashMap, HashSet};

use hanoi_text::with_commas;

use super::finding::{Finding, FindingKind};
use super::history::{Call, History};
use crate::event::Function;

const MOST_CALLS_SHOWN: usize = 6;
const FEWEST_REPEATS: usize = 3;

type Key<'a> = (Function<'a>, &'a [u64]);

fn key<'a>(call: &'a Call) -> Option<Key<'a>> {
    Some((call.function, call.fingerprint.as_deref()?))
}

/// The first open call that repeats one which is waiting for it, if the deepest call does so too.
pub fn while_waiting(history: &History, open: &[usize]) -> Option<Finding> {
    let calls: Vec<&Call> = open.iter().map(|&call| history.call(call)).collect::<Option<_>>()?;
    let twin = |place: usize| {
        let again = key(calls[place])?;
        calls[..place].iter().position(|it| key(it) == Some(again) && it.first_change.is_none())
    };
    // The very last may be a helper. If none near the end repeats, the calls left their circle.
    (calls.len().saturating_sub(MOST_CALLS_SHOWN)..calls.len()).find_map(twin)?;
    let (first, again) = (0..calls.len()).find_map(|place| Some((twin(place)?, place)))?;

    let call = history.label(calls[again]);
    let line = calls[again].site;
    let text = format!(
        "{call} is called again while {call} is still waiting. The arguments are the same, and \
         nothing else has changed, so it will do the same for ever, and never reach a base case.{}",
        line.map_or(String::new(), |line| format!(" Line {line} makes the call."))
    );
    let mut calls = open[first.saturating_sub(1)..again].to_vec();
    calls.truncate(MOST_CALLS_SHOWN - 1);
    calls.push(open[again]);
    Some(Finding { kind: FindingKind::Repeats, text, calls, line })
}

/// The call that one recursion worked out most often, if a good part of all calls were repeats.
pub fn of_work(history: &History, is_whole: bool) -> Option<Finding> {
    let is_steady = |calls: &Vec<(&Call, &str)>| calls.iter().all(|call| call.1 == calls[0].1);
    let groups = work(history).into_values().filter(is_steady);
    let calls = groups.max_by_key(|calls| (calls.len(), calls[0].0.start))?;
    let shown = calls.get(..FEWEST_REPEATS)?.iter().map(|call| call.0.start).collect();
    let (first, value) = calls[0];

    // Helpers are left out of the count.
    let all = history.calls.iter().filter(|call| call.function == first.function);
    let mut seen = HashSet::new();
    let repeats = all.clone().filter_map(key).filter(|&key| !seen.insert(key)).count();
    let all = all.count();
    if repeats * 3 < all {
        return None;
    }
    let text = format!(
        "The same work is done many times: {} is worked out {} times, and returns {value} each \
         time. Of the {}{} calls, {} repeat an earlier one. A memo, which remembers each answer, \
         would work it out once.",
        history.label(first),
        with_commas(calls.len()),
        if is_whole { "" } else { "first " },
        with_commas(all),
        with_commas(repeats),
    );
    Some(Finding { kind: FindingKind::RepeatedWork, text, calls: shown, line: first.function.1 })
}

/// Groups the calls that a memo could have answered, with their results, by recursion and arguments.
///
/// Such a call prints nothing and returns a value, and its whole recursion changes nothing. If it
/// does not recurse, it is cheap already.
fn work<'a>(history: &'a History) -> HashMap<(usize, Key<'a>), Vec<(&'a Call<'a>, &'a str)>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for call in history.calls.iter().filter(|call| call.recurses && call.is_pure()) {
        if let (Some(outermost), Some(key), Some(result)) = (call.outermost, key(call), call.result)
            && !result.usage.is_nothing
            && history.calls[outermost].first_change.is_none()
        {
            groups.entry((outermost, key)).or_default().push((call, result.text));
        }
    }
    groups
}
