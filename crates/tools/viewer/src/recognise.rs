//! Finds the puzzle's moves in what a traced program printed, if it is about the puzzle at all.

use anyhow::Result;
use hanoi_check::{Checked, Task, check_list};
use hanoi_core::Towers;
use hanoi_notation::{Error, Options};
use hanoi_referee::Step;
use hanoi_text::{plural, printable};
use hanoi_trace::{Event, MAX_EVENTS};

use crate::play::Play;
use crate::printed::Printed;
use crate::{first_call, verdict};

/// Fewer moves than this can be right, or fit a known bug, by chance.
const CONVINCING: u64 = 3;
const VOCABULARY: [&str; 8] = ["hanoi", "tower", "towers", "disk", "disks", "disc", "discs", "peg"];

/// The moves, or none if this is some other program.
///
/// # Errors
/// If it is a program for the puzzle, and its moves cannot be read.
pub fn play(printed: &Printed, source: &str, events: &[Event], task: &Task) -> Result<Play> {
    let text = printed.text();
    let is_asked = is_any_given(&task.options);
    let is_expected = is_asked || names_the_puzzle(source);
    let (checked, steps) = match read(&text, &task.options) {
        Ok(read) if is_expected || is_convincing(&read.0) => read,
        Err(error) if is_asked || is_expected && has_moves(&error) => return Err(error.into()),
        _ => return Ok(Play::default()),
    };
    let as_called = options_of_first_call(events, &checked, &task.options)
        .and_then(|(options, taken)| Some((read(&text, &options).ok()?, options, Some(taken))));
    let ((checked, steps), options, taken) =
        as_called.unwrap_or_else(|| ((checked, steps), task.options.clone(), None));
    let task = &Task { options, ..task.clone() };
    let is_open = !is_any_given(&task.options);
    let scattered = scattered_start(&checked, &steps).filter(|_| is_open).and_then(|start| {
        let options = Options { start: Some(start), ..Options::default() };
        check_list(text.as_bytes(), &options, |_| {}).ok().filter(is_convincing)
    });
    let is_scattered = scattered.is_some();
    let checked = without_lines(scattered.unwrap_or(checked));

    let shown = 1..=verdict::last_playable(&checked);
    let (mut play, _) = verdict::play(&checked, task, steps.iter().copied(), shown)?;
    play.is_doubtful |= is_scattered;
    play.judged.verdict.extend(taken);
    let lines = steps.chunk_by(|a, b| a.line == b.line);
    for (made, event) in
        play.judged.moves.iter_mut().zip(lines.flat_map(|line| printed.events_of(line)))
    {
        made.event = event;
    }
    Ok(play)
}

fn read(text: &str, options: &Options) -> Result<(Checked, Vec<Step>), Error> {
    let mut steps = Vec::new();
    // One print can hold any number of moves.
    let keep = |step: &Step| steps.extend((steps.len() < MAX_EVENTS).then_some(*step));
    Ok((check_list(text.as_bytes(), options, keep)?, steps))
}

/// The user's options, with the size and the start filled in, and a sentence that says so.
fn options_of_first_call(
    events: &[Event],
    Checked { reading, judgement }: &Checked,
    given: &Options,
) -> Option<(Options, String)> {
    let asked = first_call::asked(events, reading.pegs()).filter(|_| given.start.is_none())?;
    // Pegs can come in any order, so only a name may overrule moves that solve the puzzle.
    let shows_start = asked.is_start_named || !judgement.verdict.is_solved();
    let disks = given.disks.is_none().then_some(asked.disks);
    let from = (given.from.is_none() && shows_start).then_some(asked.start);
    let size = disks.map(|disks| plural(disks, "disk"));
    let start = from.as_ref().map(|peg| format!("start {}", printable(peg)));
    let taken: Vec<String> = size.into_iter().chain(start).collect();
    let options = Options {
        disks: disks.or(given.disks),
        from: from.or(given.from.clone()),
        ..given.clone()
    };
    (!taken.is_empty()).then(|| (options, format!("From the first call: {}.", taken.join(", "))))
}

/// Beside the source code, "line 2" of the output would be taken for a line of that.
fn without_lines(mut checked: Checked) -> Checked {
    checked.judgement.first_error.iter_mut().for_each(|foul| foul.step.line = None);
    checked.judgement.detour.iter_mut().for_each(|detour| detour.step.line = None);
    checked
}

/// Whether the user has said anything about how to read or judge the moves.
pub fn is_any_given(Options { disks, from, to, start, pattern, .. }: &Options) -> bool {
    disks.is_some() || from.is_some() || to.is_some() || start.is_some() || pattern.is_some()
}

/// The permutations of `ABC` can be read as moves too, so reading them is not enough.
fn names_the_puzzle(source: &str) -> bool {
    let mut words = source.split(|c: char| !c.is_alphabetic());
    words.any(|word| VOCABULARY.contains(&word.to_lowercase().as_str()))
}

fn is_convincing(Checked { judgement, .. }: &Checked) -> bool {
    judgement.moves >= CONVINCING && (judgement.verdict.is_solved() || !judgement.causes.is_empty())
}

fn has_moves(error: &Error) -> bool {
    !error.is_no_moves() && !matches!(error, Error::Empty)
}

/// A program may be meant to gather scattered disks. If no known bug explains its illegal move,
/// this is the position to try: each disk on the peg that it first leaves.
fn scattered_start(Checked { judgement, .. }: &Checked, steps: &[Step]) -> Option<Towers> {
    judgement.first_error.filter(|_| judgement.causes.is_empty())?;
    let mut position = vec![steps.last()?.to; judgement.disks() as usize];
    for step in steps.iter().rev() {
        let place = judgement.disks().checked_sub(step.disk?)?;
        *position.get_mut(place as usize)? = step.from;
    }
    Some(Towers::from_position(&position))
}
