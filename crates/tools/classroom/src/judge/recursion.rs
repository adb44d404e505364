//! Decides from an answer's calls whether recursion does its work.
//!
//! A real recursion goes deeper on a larger input. A token call beside a loop is always as deep, or
//! is left out for the smallest inputs, so it shows two different depths at most.

use std::collections::BTreeSet;

use anyhow::Result;
use hanoi_trace::{Event, Kind};

use super::program::Program;
use crate::exercise::Case;
use crate::{Failure, Fault};

const DEPTHS_NEEDED: usize = 3;
/// The first cases are the smallest, so they are quick to trace, and they are usually enough.
const FIRST_CASES: usize = 6;

pub const TOO_SHALLOW: &str = "with `recursive = true`, the solution's calls must nest to four \
    different depths in the practice cases, or another right answer could be taken for a loop. \
    Add cases of more sizes";

/// Why the answer does not count as recursive, judging by the `cases` that it passes.
pub fn failure(program: &Program, cases: &[&Case]) -> Result<Option<Failure>> {
    let (fault, story) = match depths(program, cases, DEPTHS_NEEDED)? {
        Some(depths) if depths.len() >= DEPTHS_NEEDED => return Ok(None),
        Some(depths) if depths.iter().all(|&depth| depth == 0) => (
            Fault::NotRecursive,
            "Your results are right, but this exercise asks for recursion, and no function of \
             yours calls itself. Find a base case, and solve every other case with a call on a \
             smaller input.",
        ),
        Some(_) => (
            Fault::NotRecursive,
            "Your results are right, and a function of yours does call itself. But the calls go \
             no deeper when the input is larger, so the recursion is not what does the work. Let \
             each call do one step, and leave the rest to a call on a smaller input.",
        ),
        None => (
            Fault::Unusable,
            "Your results are right, but your calls could not be followed, so we cannot tell \
             whether they are recursive. Write the answer with plain functions.",
        ),
    };
    let case = Some(program.job.exercise.example());
    Ok(Some(Failure { case, ..Failure::new(fault, &[story.to_owned()]) }))
}

/// Whether the practice cases show one depth more than is needed.
pub fn has_room(program: &Program) -> Result<bool> {
    let cases: Vec<&Case> = program.job.exercise.practice.iter().collect();
    Ok(depths(program, &cases, DEPTHS_NEEDED + 1)?.is_some_and(|it| it.len() > DEPTHS_NEEDED))
}

/// Whether any function calls itself in `case`, directly or by way of others.
pub fn happens(program: &Program, case: &Case) -> Result<bool> {
    Ok(depths(program, &[case], 0)?.is_some_and(|depths| depths.iter().any(|&depth| depth > 0)))
}

/// The depths that `cases` show, or at least `enough` of them, unless they cannot be traced.
fn depths(program: &Program, cases: &[&Case], enough: usize) -> Result<Option<BTreeSet<usize>>> {
    let of = |cases| Ok(program.trace(cases)?.map(|trace| depths_in(&trace.events)));
    match of(&cases[..cases.len().min(FIRST_CASES)]) {
        Ok(Some(depths)) if depths.len() < enough && cases.len() > FIRST_CASES => of(cases),
        result => result,
    }
}

/// For each outermost call, the depth of the deepest call of a function that was open already, or 0.
fn depths_in(events: &[Event]) -> BTreeSet<usize> {
    let mut depths = Vec::new();
    let mut open = Vec::new();
    for event in events {
        let Kind::Call { function, .. } = &event.kind else { continue };
        open.truncate(event.depth.saturating_sub(1));
        // Two functions may share a name, but not a line as well.
        let function = (function, event.line);
        match depths.last_mut() {
            Some(deepest) if open.contains(&function) => *deepest = event.depth.max(*deepest),
            _ if open.is_empty() => depths.push(0),
            _ => {}
        }
        open.push(function);
    }
    depths.into_iter().collect()
}
