//! A result that is lost on its way up: it is dropped, or it is never returned.

use std::collections::HashMap;

use super::condition;
use super::finding::{Finding, FindingKind};
use super::history::{Call, History, Returned};
use crate::event::{Event, Kind};

/// A function with one of these words may be called for something other than its result.
const OTHER_JOBS: [&str; 14] = [
    "raise",
    "throw",
    "assert",
    "assert_eq",
    "assert_ne",
    "panic",
    "exit",
    "unreachable",
    "print",
    "println",
    "write",
    "writeln",
    "global",
    "nonlocal",
];

/// A dropped result, or else a missing one, which a dropped one would explain.
pub fn lost(history: &History) -> Option<Finding> {
    let missed = missed_result(history);
    unused(history, missed.as_ref()).or_else(|| no_result(history, &missed?))
}

/// A call that gave nothing, where its result was needed.
struct Missed<'a> {
    /// The call that ended with no result. Others may have passed that on.
    origin: &'a Call<'a>,
    harm: Harm<'a>,
    line: u32,
}

enum Harm<'a> {
    Error,
    Printed,
    /// It took the place of the call's own argument, in this variable.
    Replaced(&'a str),
}

fn unused(history: &History, missed: Option<&Missed>) -> Option<Finding> {
    let mut has_other_job = HashMap::new();
    for call in &history.calls {
        *has_other_job.entry(call.function).or_insert_with(|| may_have_other_job(history, call)) |=
            !call.is_pure();
    }
    history.calls.iter().find_map(|call| {
        let result = call.result.filter(|it| it.usage.is_dropped && !it.usage.is_nothing)?;
        let (line, caller) = (call.site?, &history.calls[call.caller?]);
        let own = caller.result?;
        call.outermost?;
        // Whatever else the call did, its result was wanted if the want of one did harm.
        let is_wanted = own.usage.is_nothing
            && missed.is_some_and(|it| it.origin.function == caller.function && it.origin.recurses);
        // A sort in place returns its own list, and changes nothing if that is in order.
        let is_handed_back = !own.usage.is_nothing
            && result.held.is_some_and(|held| {
                held.id().is_some() && call.arguments.iter().any(|it| it.held == *held)
            });
        let is_pointless =
            !has_other_job[&call.function] && own.text != result.text && !is_handed_back;
        if !(is_wanted || is_pointless)
            || !condition::calls(history.line(call.site), call.function.0)
        {
            return None;
        }
        let text = format!(
            "A result is lost: {} returns {}, but line {line} does nothing with it, and {} {}. A \
             result goes back only to the call that asked for it, which must return it or use it.",
            history.label(call),
            result.text,
            history.label(caller),
            if own.text.is_empty() {
                "returns nothing".into()
            } else {
                format!("returns {}", own.text)
            },
        );
        let calls = vec![caller.start, call.start];
        Some(Finding { kind: FindingKind::ResultUnused, text, calls, line: Some(line) })
    })
}

/// On this input it may have had nothing to change or to print, so its words count too.
fn may_have_other_job(history: &History, call: &Call) -> bool {
    let is_own = |name: &str| match call.arguments.iter().find(|argument| argument.name == name) {
        Some(argument) => argument.is_owned || argument.held.id().is_none(),
        None => history.body(call).any(|line| condition::assigns(line, name)),
    };
    history.body(call).any(|line| {
        OTHER_JOBS.iter().any(|word| condition::mentions(line, word))
            || !condition::changed_in_place(line).into_iter().all(is_own)
    })
}

fn no_result(history: &History, Missed { origin, harm, line: needed }: &Missed) -> Option<Finding> {
    let result = origin.result?;
    let (line, nothing) = (result.line?, result.text);
    let harm = match harm {
        Harm::Error => format!("Line {needed} then fails, because it needs a value"),
        Harm::Replaced(name) => format!("Line {needed} then puts {nothing} in {name}"),
        // That is a fair way to say that a search found nothing.
        Harm::Printed => return None,
    };
    let text = format!(
        "A result is missing: {} ends after line {line} without returning a value, so it gives \
         {nothing}. {harm}. Every path through {} must return its result.{}",
        history.label(origin),
        origin.function.0,
        if origin.prints { " Printing a value does not return it." } else { "" },
    );
    let caller = origin.caller.map(|caller| history.calls[caller].start);
    let calls = caller.into_iter().chain([origin.start]).collect();
    Some(Finding { kind: FindingKind::NoResult, text, calls, line: Some(line) })
}

/// Prefers a harm that shows a fault by itself.
fn missed_result<'a>(history: &'a History) -> Option<Missed<'a>> {
    let missed = history.calls.iter().filter_map(|call| {
        let is_missing = |it: &Returned| it.usage.is_nothing && !it.usage.is_dropped;
        let result = call.result.filter(|it| is_missing(it) && !it.text.is_empty())?;
        let harm = harm(history, call, result)?;
        Some(Missed { origin: origin(history, call)?, harm: harm.0, line: harm.1 })
    });
    missed.min_by_key(|missed| matches!(missed.harm, Harm::Printed))
}

/// The call that ended with no result, which is `call` or one whose result it passed on.
fn origin<'a>(history: &'a History, mut call: &'a Call<'a>) -> Option<&'a Call<'a>> {
    while condition::returns_a_value(history.line(call.result?.line)) {
        let last_step = history.events[..call.end?].iter().rposition(|it| it.kind.is_step())?;
        let earlier = history.calls.partition_point(|inner| inner.start < last_step);
        let mut inner =
            history.calls[..earlier].iter().rev().take_while(|it| it.start > call.start);
        call = inner.find(|inner| inner.end == Some(last_step))?;
        call.result.filter(|result| result.usage.is_nothing)?;
    }
    Some(call)
}

/// What came of the missing result of `call` in its caller, and on which line.
fn harm<'a>(history: &'a History, call: &Call, result: Returned) -> Option<(Harm<'a>, u32)> {
    let (end, nothing) = (call.end?, result.text);
    let depth = history.events[end].depth - 1;
    let later = history.events[end + 1..].iter().take_while(|event| event.depth >= depth);
    let mut variable = None;
    let mut is_same_line = true;
    for Event { kind, line, .. } in later.filter(|event| event.depth == depth) {
        let uses_it = is_same_line
            || variable.is_some_and(|name| condition::mentions(history.line(*line), name));
        match kind {
            Kind::Error { text } if uses_it && text.contains(nothing) => {
                return Some((Harm::Error, (*line)?));
            }
            Kind::Print { text } if uses_it && text.contains(nothing) => {
                return Some((Harm::Printed, (*line)?));
            }
            Kind::Set { name, value, .. } if is_same_line && value == nothing => {
                if forgets_to_hand_back(history, call, name) {
                    return Some((Harm::Replaced(name), (*line)?));
                }
                variable = Some(name.as_str());
            }
            Kind::Set { name, .. } if variable == Some(name) => break,
            Kind::Line if variable.is_none() || *line <= call.site => break,
            Kind::Line => is_same_line = false,
            Kind::Return { .. } => break,
            _ => {}
        }
    }
    None
}

/// For `root = insert(root, key)`, where `insert` changes the tree and then simply ends.
fn forgets_to_hand_back(history: &History, call: &Call, name: &str) -> bool {
    let last_line = history.line(call.result.and_then(|result| result.line));
    call.recurses
        && call.first_change.is_some()
        && condition::passes(history.line(call.site), call.function.0, name)
        && condition::calls(last_line, call.function.0)
        && !condition::is_condition(last_line)
}
