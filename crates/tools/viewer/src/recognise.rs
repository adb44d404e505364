//! Finds the puzzle's moves in what a traced program printed, if it is about the puzzle at all.

use anyhow::Result;
use hanoi_check::{Checked, Task, check_list};
use hanoi_core::Towers;
use hanoi_notation::{Error, Options};
use hanoi_referee::Step;
use hanoi_trace::MAX_EVENTS;

use crate::play::Play;
use crate::printed::Printed;
use crate::verdict;

/// Fewer moves than this can be right, or fit a known bug, by chance.
const CONVINCING: u64 = 3;
const VOCABULARY: [&str; 8] = ["hanoi", "tower", "towers", "disk", "disks", "disc", "discs", "peg"];

/// The moves, or none if this is some other program.
///
/// # Errors
/// If it is a program for the puzzle, and its moves cannot be read.
pub fn play(printed: &Printed, source: &str, task: &Task) -> Result<Play> {
    let text = printed.text();
    let mut steps = Vec::new();
    // One print can hold any number of moves.
    let keep = |step: &Step| steps.extend((steps.len() < MAX_EVENTS).then_some(*step));
    let is_asked = is_any_given(&task.options);
    let is_expected = is_asked || names_the_puzzle(source);
    let checked = match check_list(text.as_bytes(), &task.options, keep) {
        Ok(checked) if is_expected || is_convincing(&checked) => checked,
        Err(error) if is_asked || is_expected && has_moves(&error) => return Err(error.into()),
        _ => return Ok(Play::default()),
    };
    let scattered = scattered_start(&checked, &steps).filter(|_| !is_asked).and_then(|start| {
        let options = Options { start: Some(start), ..Options::default() };
        check_list(text.as_bytes(), &options, |_| {}).ok().filter(is_convincing)
    });
    let is_scattered = scattered.is_some();
    let checked = without_lines(scattered.unwrap_or(checked));

    let shown = 1..=verdict::last_playable(&checked);
    let (mut play, _) = verdict::play(&checked, task, steps.iter().copied(), shown)?;
    play.is_doubtful |= is_scattered;
    let lines = steps.chunk_by(|a, b| a.line == b.line);
    for (made, event) in
        play.judged.moves.iter_mut().zip(lines.flat_map(|line| printed.events_of(line)))
    {
        made.event = event;
    }
    Ok(play)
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
