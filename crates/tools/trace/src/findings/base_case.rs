//! Calls that went past their base case, or never got nearer to it.
//!
//! The evidence is how each argument changes down the stack, and how the lines that ran test it.

use std::collections::{BTreeSet, HashSet};

use super::condition::{self, Test};
use super::finding::{Finding, FindingKind, label};
use super::history::History;
use crate::event::{Argument, Event, Kind};

/// The open calls of one function, outermost first.
struct Chain<'a> {
    events: &'a [Event],
    calls: Vec<usize>,
}

/// What one argument does as the calls go deeper.
enum Course {
    /// It may yet reach a base case.
    Unknown,
    /// It repeats a few values, or nothing depends on it.
    Idle,
    Shows(Finding),
}

/// A line that ran, and that chooses what runs next.
struct Condition<'a> {
    /// The line at which its function begins.
    function: Option<u32>,
    number: u32,
    text: &'a str,
}

/// For a stack that grew too deep.
pub fn never_reached(history: &History, open: &[usize]) -> Option<Finding> {
    // If the trace gave up following lines, a condition may have run unseen.
    let events = history.events;
    history.call(*open.last()?)?;
    let chains = open.iter().map(|&call| (call, Chain::of(events, open, call)));
    let chains = chains.filter(|(call, chain)| chain.calls[0] == *call && chain.calls.len() >= 4);
    let chains: Vec<Chain> = chains.map(|(_, chain)| chain).collect();
    let first = history.call(chains.first()?.calls[0])?;
    let conditions = conditions(history, &events[first.start..]);
    // Something that the calls change may yet stop them, unless only their arguments decide.
    let is_about_an_argument = |text| {
        let mut arguments = chains.iter().flat_map(|chain| chain.arguments(0));
        condition::is_simple(text) && arguments.any(|it| condition::mentions(text, &it.name))
    };
    if first.first_change.is_some() && !conditions.iter().all(|it| is_about_an_argument(it.text)) {
        return None;
    }

    let mut found = None;
    for chain in &chains {
        for (place, argument) in chain.arguments(0).iter().enumerate() {
            match chain.course(place, &argument.name, &conditions) {
                Course::Unknown => return None,
                Course::Idle => {}
                Course::Shows(finding) => found = found.or(Some(finding)),
            }
        }
    }
    let found =
        found.or_else(|| chains[0].without_base_case().filter(|_| conditions.is_empty()))?;
    // With no test to look at, look at the call that goes too far.
    let line = found.line.or(history.call(*found.calls.last()?)?.site);
    Some(Finding { line, ..found })
}

fn conditions<'a>(history: &History<'a>, events: &[Event]) -> Vec<Condition<'a>> {
    let mut functions = Vec::new();
    let mut ran = BTreeSet::new();
    for event in events {
        match event.kind {
            Kind::Call { .. } => functions.push(event.line),
            Kind::Return { .. } => drop(functions.pop()),
            Kind::Line => ran.extend(functions.last().copied().zip(event.line)),
            _ => {}
        }
    }
    let condition = |(function, number): (Option<u32>, u32)| {
        let text = history.line(Some(number));
        condition::is_condition(text).then_some(Condition { function, number, text })
    };
    ran.into_iter().filter_map(condition).collect()
}

/// For an error that comes of taking from nothing: 1 from an unsigned 0, or an item from `[]`.
pub fn fell_off(source: &str, events: &[Event], open: &[usize], error: &str) -> Option<Finding> {
    let chain = Chain::of(events, open, *open.last()?);
    let number = events.last()?.line?;
    let line = source.lines().nth((number as usize).checked_sub(1)?)?;
    let last = chain.calls.len() - 1;
    let (function, arguments) = events[chain.calls[last]].call()?;

    let what = arguments.iter().enumerate().find_map(|(place, Argument { name, value, .. })| {
        let has_changed = last > 0 && chain.value(last - 1, place) != value;
        if !has_changed && !condition::calls(line, function) {
            None
        } else if error.contains("subtract with overflow") {
            let amount = condition::subtracted(line, name)?;
            let is_short = value.parse::<u64>().ok()? < amount;
            is_short.then(|| format!("works out {name} - {amount}, which is below zero"))
        } else {
            let is_empty = ["[]", "()", "''", "\"\""].contains(&value.as_str());
            let is_index = error.to_lowercase().contains("index");
            (is_empty && is_index && condition::mentions(line, name))
                .then(|| format!("takes a part of {name}, which is empty"))
        }
    })?;
    let call = label(events, chain.calls[last]);
    let text = format!(
        "The calls ran past their base case, or have none: {call} does not stop, and line {number} \
         {what}. Check that the base case covers {call}, and returns."
    );
    Some(Finding { line: Some(number), ..chain.finding(FindingKind::PastBaseCase, text, last) })
}

impl<'a> Chain<'a> {
    fn of(events: &'a [Event], open: &[usize], call: usize) -> Chain<'a> {
        let function = |call: usize| (events[call].call().map(|it| it.0), events[call].line);
        let calls = open.iter().copied().filter(|&other| function(other) == function(call));
        Chain { events, calls: calls.collect() }
    }

    fn arguments(&self, level: usize) -> &'a [Argument] {
        self.events[self.calls[level]].call().unwrap_or_default().1
    }

    fn value(&self, level: usize, place: usize) -> &'a str {
        self.arguments(level).get(place).map_or("_", |argument| &argument.value)
    }

    /// A finding that shows the call at `level`, and those that led to it.
    fn finding(&self, kind: FindingKind, text: String, level: usize) -> Finding {
        Finding {
            kind,
            text,
            line: None,
            calls: self.calls[level.saturating_sub(2)..=level].to_vec(),
        }
    }

    /// The labels of the call at `level` and the two before it.
    fn labels(&self, level: usize) -> String {
        let calls = self.calls[level.saturating_sub(2)..=level].iter();
        calls.map(|&call| label(self.events, call)).collect::<Vec<_>>().join(", ")
    }

    fn course(&self, place: usize, name: &str, conditions: &[Condition]) -> Course {
        let own = conditions.iter().filter(|it| it.function == self.events[self.calls[0]].line);
        let tests = own.flat_map(|&Condition { number, text, .. }| {
            condition::tests(text, name).into_iter().map(move |test| (number, test))
        });
        let tests: Vec<(u32, Test)> = tests.collect();
        let levels = 0..self.calls.len();
        let values: Vec<&str> = levels.clone().map(|level| self.value(level, place)).collect();
        let is_whole = |level| self.arguments(level).get(place).is_some_and(Argument::is_whole);
        let is_circling = values.iter().collect::<HashSet<_>>().len() * 4 <= values.len();
        if is_circling && levels.clone().all(is_whole) {
            return Course::Idle;
        }
        let numbers: Option<Vec<f64>> = values.iter().map(|value| value.parse().ok()).collect();
        let finding = numbers.and_then(|numbers| self.drift(name, &numbers, &tests, conditions));
        match finding {
            Some(finding) => Course::Shows(finding),
            None if tests.is_empty() => Course::Idle,
            None => Course::Unknown,
        }
    }

    /// What is wrong with an argument that rises or falls with every call.
    fn drift(
        &self,
        name: &str,
        numbers: &[f64],
        tests: &[(u32, Test)],
        conditions: &[Condition],
    ) -> Option<Finding> {
        let falls = numbers.is_sorted_by(|a, b| a > b);
        if !falls && !numbers.is_sorted_by(|a, b| a < b) {
            return None;
        }
        let is_beyond =
            |number: f64, bound: f64| if falls { number < bound } else { number > bound };
        let first_beyond = |bound| numbers.iter().position(|&number| is_beyond(number, bound));

        let mut bounds = Vec::new();
        for &(line, test) in tests {
            match test {
                Test::Against(bound) => bounds.push((first_beyond(bound)?, line, bound)),
                Test::Other if falls => {}
                _ => return None,
            }
        }
        let Some(&(level, line, bound)) = bounds.iter().max_by_key(|bound| bound.0) else {
            // With no number to go by, a fall from above zero to below it is the only evidence.
            let is_decisive = !tests.is_empty() || conditions.is_empty();
            let level = first_beyond(0.0).filter(|&level| falls && level > 0 && is_decisive)?;
            let text = format!(
                "The calls ran past their base case, or have none: {}, and so on. No call stops \
                 before {name} goes below zero.",
                self.labels(level)
            );
            return Some(self.finding(FindingKind::PastBaseCase, text, level));
        };
        let test = format!("Line {line} compares {name} with {bound}");
        let finding = if level == 0 {
            let text = format!(
                "The calls never get nearer to their base case: {}, and so on. {test}, but every \
                 call takes {name} further from it.",
                self.labels(2)
            );
            self.finding(FindingKind::NeverNearer, text, 2)
        } else {
            let fault = if numbers[level - 1] == bound {
                format!("{} does not stop there", label(self.events, self.calls[level - 1]))
            } else {
                format!("{name} steps over it")
            };
            let labels = self.labels(level);
            let text = format!(
                "The calls ran past their base case: {labels}, and so on. {test}, but {fault}."
            );
            self.finding(FindingKind::PastBaseCase, text, level)
        };
        Some(Finding { line: Some(line), ..finding })
    }

    /// For calls that test nothing, while some number moves away from zero.
    fn without_base_case(&self) -> Option<Finding> {
        let size = |level, place| self.value(level, place).parse::<f64>().map(f64::abs).ok();
        let grows = |place| (1..self.calls.len()).all(|it| size(it - 1, place) < size(it, place));
        (0..self.arguments(0).len()).find(|&place| grows(place))?;
        let text = format!(
            "The calls never get nearer to a base case: {}, and so on. Each one makes the next \
             before it tests whether to stop.",
            self.labels(2)
        );
        Some(self.finding(FindingKind::NeverNearer, text, 2))
    }
}
