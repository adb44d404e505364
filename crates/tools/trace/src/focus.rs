//! What a picture of a run leaves out until it is asked for, so that the recursion stands out.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::event::{Argument, Event, Function, Kind, open_calls};

const WIDEST_CHANGING: usize = 24;

/// The default hides nothing.
#[derive(Default)]
pub struct Focus {
    /// Indexes into the events.
    helpers: BTreeSet<usize>,
    /// For each function, by its name and its line, whether each argument is hidden.
    constants: HashMap<(String, Option<u32>), Vec<bool>>,
}

impl Focus {
    /// In a run with no recursion, nothing is hidden.
    pub fn of(events: &[Event]) -> Focus {
        let recursive = recursive_functions(events);
        if recursive.is_empty() {
            return Focus::default();
        }
        let mut helpers = BTreeSet::new();
        let mut calls: HashMap<Function, Vec<&[Argument]>> = HashMap::new();
        let mut open = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let (Some(function), Some((_, arguments))) = (event.function(), event.call()) else {
                continue;
            };
            open.truncate(event.depth.saturating_sub(1));
            if recursive.contains(&function) {
                calls.entry(function).or_default().push(arguments);
                // Whatever leads to a recursion is part of its picture.
                for caller in open.iter().rev() {
                    if !helpers.remove(caller) {
                        break;
                    }
                }
            } else {
                helpers.insert(index);
            }
            open.push(index);
        }
        // So is the way to an error.
        if !events.iter().any(|event| matches!(event.kind, Kind::Cut { .. })) {
            for call in open_calls(events) {
                helpers.remove(&call);
            }
        }
        let constants =
            calls.into_iter().map(|((name, line), calls)| ((name.into(), line), constants(&calls)));
        Focus { helpers, constants: constants.collect() }
    }

    pub fn hides_anything(&self) -> bool {
        !self.helpers.is_empty() || self.constants.values().flatten().any(|&is_hidden| is_hidden)
    }

    /// Whether the call at this index takes no part in a recursion. Then nor does any below it.
    pub fn hides_call(&self, index: usize) -> bool {
        self.helpers.contains(&index)
    }

    /// Whether the argument at `place` is the same in every call of its function.
    pub fn hides_argument(&self, call: &Event, place: usize) -> bool {
        let hidden =
            call.function().and_then(|(name, line)| self.constants.get(&(name.into(), line)));
        hidden.is_some_and(|hidden| hidden.get(place) == Some(&true))
    }

    /// Like [`Event::label`], without the hidden arguments.
    pub fn label(&self, call: &Event) -> String {
        call.label_with(|place| !self.hides_argument(call, place)).unwrap_or_default()
    }
}

/// The functions that are open twice at once, and those between the two.
fn recursive_functions(events: &[Event]) -> HashSet<Function<'_>> {
    let mut recursive = HashSet::new();
    let mut open = Vec::new();
    for event in events {
        let Some(function) = event.function() else { continue };
        open.truncate(event.depth.saturating_sub(1));
        if let Some(again) = open.iter().rposition(|&other| other == function) {
            recursive.extend(&open[again..]);
        }
        open.push(function);
    }
    recursive
}

fn constants(calls: &[&[Argument]]) -> Vec<bool> {
    let is_constant = |(place, first): (usize, &Argument)| {
        let all = || calls.iter().map(|arguments| arguments.get(place));
        let looks_alike = all().all(|it| it.is_some_and(|it| it.value == first.value));
        let is_one = all().all(|it| it.is_some_and(|it| it.held == first.held));
        // One short list that changes is worth its room. One large grid is not.
        let is_wide = all().flatten().any(|it| it.value.chars().count() > WIDEST_CHANGING);
        !first.is_function() && (looks_alike && first.is_whole() || is_one && is_wide)
    };
    let constants: Vec<bool> = calls[0].iter().enumerate().map(is_constant).collect();
    // If nothing differs from call to call, that is the thing to see.
    let differs =
        |(argument, is_constant): (&Argument, &bool)| !is_constant && !argument.is_function();
    if calls[0].iter().zip(&constants).any(differs) { constants } else { Vec::new() }
}
