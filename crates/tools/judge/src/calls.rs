//! The calls of one case, for a student to look at.

use anyhow::Result;
use hanoi_caps::Caps;
use hanoi_referee::Hop;
use hanoi_trace::{Event, Finding, FindingKind, Kind, STREAM_ALLOWANCE, Trace};

use crate::description::Journey;
use crate::exercise::Right;
use crate::transcript::{self, CLOSE, OPEN, RESULT};
use crate::{Exercise, Failure, Job, Mode, Part, Scope, rules};

/// How many calls stand for a recursion that is too deep for no reason that we can name.
const FIRST_CALLS: usize = 4;

pub struct Calls {
    pub input: String,
    /// The answer that was traced.
    pub source: String,
    /// Each move that the answer gave appears as a printed line.
    pub trace: Trace,
    /// If the case is judged by the rules.
    pub towers: Option<PlayedMoves>,
}

#[derive(Default)]
pub struct PlayedMoves {
    pub pegs: Vec<String>,
    /// Each disk's peg, largest disk first.
    pub start: Vec<usize>,
    /// Each move up to the first illegal one, with the place of its event in the trace.
    pub moves: Vec<(usize, Hop)>,
    pub is_last_illegal: bool,
}

/// The verdict, and the calls of the first case that fails, or else of an example.
pub fn with_verdict(job: Job) -> Result<(Option<Failure>, Option<Calls>)> {
    let failure = crate::judge(job, Scope::FirstFailure)?.failure;
    let place = failure.as_ref().map_or(Some(job.exercise.example()), |it| it.case);
    Ok((failure, place.map(|place| of(job, place)).transpose()?.flatten()))
}

/// Those of the case at `place`, or `None` if the answer cannot be traced.
pub(crate) fn of(job: Job, place: usize) -> Result<Option<Calls>> {
    let Job { exercise, caps, .. } = job;
    let case = &exercise.cases[place];
    let roomier = Caps { output: caps.output.saturating_add(STREAM_ALLOWANCE), ..*caps };
    let Some(run) = job.run(Mode::Trace, &[case], &roomier)? else { return Ok(None) };
    let mut trace = Trace::read(job.answer, &run, caps);
    let moves;
    (trace.events, moves) = without_records(job, trace.events);
    trace.findings = hanoi_trace::findings(job.answer, &trace.events);
    let towers = match &case.right {
        Right::Moves(journey) => Some(towers(exercise, journey, moves)),
        _ => None,
    };
    Ok(Some(Calls { input: case.input.clone(), source: job.answer.to_owned(), trace, towers }))
}

impl Calls {
    /// What the calls say about a wrong result, and the few that show it.
    pub(crate) fn finding(&self) -> Option<[Part; 2]> {
        let finding = self.trace.findings.iter().find(|it| it.kind != FindingKind::RepeatedWork)?;
        Some([Part::Words(finding.text.clone()), Part::Code(finding.show(&self.trace.events))])
    }

    /// The first few of the calls that were still waiting at the end.
    pub(crate) fn first_waiting(&self) -> Option<[Part; 2]> {
        let mut calls = Vec::new();
        for (place, event) in self.trace.events.iter().enumerate() {
            if matches!(event.kind, Kind::Call { .. }) {
                calls.truncate(event.depth.saturating_sub(1));
                calls.push(place);
            }
        }
        let calls = calls.get(..FIRST_CALLS)?.to_vec();
        let finding =
            Finding { kind: FindingKind::NeverNearer, text: String::new(), calls, line: None };
        let shown = Part::Code(finding.show(&self.trace.events));
        Some([Part::Words("The calls begin like this:".into()), shown])
    }
}

/// The events without the harness's records, except that each move is a print; and those moves.
fn without_records(job: Job, events: Vec<Event>) -> (Vec<Event>, Vec<(usize, Hop)>) {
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
            } else if let Some(result) = bare.strip_prefix(&format!("{}{RESULT}", job.secret))
                && let Some(hop) = rules::hop(job.exercise, &transcript::read(result))
            {
                moves.push((kept.len(), hop));
                kept.push(print(format!("{result}\n")));
            }
            is_in_record = piece.ends_with(OPEN) || is_in_record && !piece.ends_with(CLOSE);
        }
    }
    (kept, moves)
}

fn towers(exercise: &Exercise, journey: &Journey, mut moves: Vec<(usize, Hop)>) -> PlayedMoves {
    let breach = rules::replay(exercise, journey, moves.iter().map(|&(_, hop)| hop)).breach;
    moves.truncate(breach.map_or(usize::MAX, |breach| breach.number as usize));
    PlayedMoves {
        pegs: ('A'..='Z').take(exercise.pegs).map(String::from).collect(),
        start: rules::indexes(exercise, &journey.start),
        moves,
        is_last_illegal: breach.is_some(),
    }
}
