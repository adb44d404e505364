//! The calls of one case, for a student to look at.

use anyhow::Result;
use hanoi_referee::Hop;
use hanoi_trace::{Event, Finding, FindingKind, Kind, Trace};

use super::program::Program;
use super::rules;
use super::transcript::{CLOSE, OPEN, RESULT};
use crate::Exercise;
use crate::exercise::{Case, Journey, Wanted};

/// How many calls stand for a recursion that is too deep for no reason that we can name.
const FIRST_CALLS: usize = 4;

pub struct Calls {
    pub input: String,
    /// The answer that was traced.
    pub source: String,
    /// Each move that the answer gave appears as a printed line.
    pub trace: Trace,
    /// If the case is judged by the rules.
    pub towers: Option<Towers>,
}

#[derive(Default)]
pub struct Towers {
    pub pegs: Vec<String>,
    /// Each disk's peg, largest disk first.
    pub start: Vec<usize>,
    /// Each move up to the first illegal one, with the place of its event in the trace.
    pub moves: Vec<(usize, Hop)>,
    pub is_last_illegal: bool,
}

/// `None` if the answer cannot be traced.
pub fn of(program: &Program, case: &Case) -> Result<Option<Calls>> {
    let Some(mut trace) = program.trace(&[case])? else { return Ok(None) };
    let exercise = program.job.exercise;
    let moves;
    (trace.events, moves) = without_records(exercise, trace.events);
    trace.findings = hanoi_trace::findings(program.job.answer, &trace.events);
    let towers = match &case.wanted {
        Wanted::Moves(journey) => Some(towers(exercise, journey, moves)),
        _ => None,
    };
    Ok(Some(Calls {
        input: case.input.clone(),
        source: program.job.answer.to_owned(),
        trace,
        towers,
    }))
}

impl Calls {
    /// What the calls say about the base case, and the few that show it.
    pub(super) fn on_base_case(&self) -> Option<String> {
        let finding = self.trace.findings.iter().find(|it| it.kind != FindingKind::RepeatedWork)?;
        Some(format!("{}\n\n{}", finding.text, finding.show(&self.trace.events)))
    }

    /// The first few of the calls that were still waiting at the end.
    pub(super) fn first_waiting(&self) -> Option<String> {
        let mut calls = Vec::new();
        for (place, event) in self.trace.events.iter().enumerate() {
            if matches!(event.kind, Kind::Call { .. }) {
                calls.truncate(event.depth.saturating_sub(1));
                calls.push(place);
            }
        }
        let calls = calls.get(..FIRST_CALLS)?.to_vec();
        let finding = Finding { kind: FindingKind::NeverNearer, text: String::new(), calls, line: None };
        Some(format!("The calls begin like this:\n\n{}", finding.show(&self.trace.events)))
    }
}

/// The events without the kit's records, except that each move is a print; and those moves.
fn without_records(exercise: &Exercise, events: Vec<Event>) -> (Vec<Event>, Vec<(usize, Hop)>) {
    let (mut kept, mut moves) = (Vec::new(), Vec::new());
    // A record with several lines spans several prints.
    let mut is_in_record = false;
    for event in events {
        let Kind::Print { text } = &event.kind else {
            kept.push(event);
            continue;
        };
        let print = |text: String| Event { kind: Kind::Print { text }, ..event };
        for piece in text.split_inclusive([OPEN, CLOSE]) {
            let bare = piece.trim_end_matches([OPEN, CLOSE]);
            if !is_in_record {
                kept.extend((!bare.is_empty()).then(|| print(bare.to_owned())));
            } else if let Some(result) = bare.strip_prefix(RESULT)
                && let Some(hop) = rules::parse(exercise, result)
            {
                moves.push((kept.len(), hop));
                kept.push(print(format!("{result}\n")));
            }
            is_in_record = piece.ends_with(OPEN) || is_in_record && !piece.ends_with(CLOSE);
        }
    }
    (kept, moves)
}

fn towers(exercise: &Exercise, journey: &Journey, mut moves: Vec<(usize, Hop)>) -> Towers {
    let breach = rules::replay(exercise, journey, moves.iter().map(|&(_, hop)| hop)).breach;
    moves.truncate(breach.map_or(usize::MAX, |breach| breach.number as usize));
    Towers {
        pegs: ('A'..='Z').take(exercise.pegs).map(String::from).collect(),
        start: rules::indexes(exercise, &journey.start),
        moves,
        is_last_illegal: breach.is_some(),
    }
}
