//! From what `check` found in a list, to moves that the page can play.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use hanoi_check::{Checked, Task};
use hanoi_core::{Peg, Towers};
use hanoi_notation::Options;
use hanoi_referee::{Step, Verdict};
use hanoi_text::{plural, printable};

use crate::play::{Judged, Made, Play};

/// The number of the last move that can be played. Nothing can follow an illegal one.
pub fn last_playable(Checked { judgement, .. }: &Checked) -> u64 {
    judgement.first_error.map_or(judgement.moves, |foul| foul.number)
}

/// The moves numbered `shown`, one for each event, and the steps that they were read from.
pub fn play(
    checked: &Checked,
    task: &Task,
    steps: impl Iterator<Item = Step>,
    shown: RangeInclusive<u64>,
) -> Result<(Play, Vec<Step>)> {
    let Checked { judgement, reading } = checked;
    let earlier = shown.start() - 1;
    let mut steps = steps.take(*shown.end() as usize);
    let mut towers = judgement.start.clone();
    for step in steps.by_ref().take(earlier as usize) {
        towers.apply(step.on(&towers)).context("it changed while it was being read")?;
    }
    let start = towers.position().into_iter().map(Peg::index).collect();

    let steps: Vec<Step> = steps.collect();
    let mut moves = Vec::new();
    let mut ends_illegally = false;
    for (event, step) in steps.iter().enumerate() {
        let made = step.on(&towers);
        moves.push(Made { event, disk: made.disk, from: made.from.index(), to: made.to.index() });
        if towers.apply(made).is_err() {
            ends_illegally = true;
            break;
        }
    }

    let wasted = judgement.detour.and_then(|detour| detour.number.checked_sub(earlier + 1));
    let is_too_long = task.needs_optimal && judgement.verdict == Verdict::Solved;
    let judged = Judged {
        pegs: reading.pegs().map(printable).into(),
        start,
        wasted: wasted.map(|index| index as usize).filter(|&index| index < moves.len()),
        moves,
        ends_illegally,
        solved: judgement.verdict.is_solved() && !is_too_long,
        verdict: paragraphs(checked, &task.options),
    };
    let play = Play {
        steps: (1..=judged.moves.len()).collect(),
        judged,
        earlier,
        total: judgement.moves,
        is_doubtful: task.options.to.is_none()
            && reading.has_ordered_pegs()
            && !judgement.end.all_on(Peg::C),
        reading: Some(reading.describe(judgement)),
    };
    Ok((play, steps))
}

fn paragraphs(checked: &Checked, options: &Options) -> Vec<String> {
    let explanation = checked.judgement.explain(checked.reading.pegs());
    // The indented paragraph is a picture of the towers, which the page draws for itself.
    let words = explanation.split("\n\n").filter(|paragraph| !paragraph.starts_with(' '));
    let mut paragraphs: Vec<String> = words.map(|paragraph| paragraph.replace('\n', " ")).collect();
    if let Some(inferred) = inferred(checked, options) {
        paragraphs[0] += &format!(" Inferred from the moves: {inferred}.");
    }
    paragraphs
}

/// The parts of the task that the verdict takes from the list itself, which may have them wrong.
fn inferred(Checked { judgement, reading }: &Checked, options: &Options) -> Option<String> {
    let tower = |towers: &Towers| Peg::ALL.into_iter().find(|&peg| towers.all_on(peg));
    let name = |peg: Peg| reading.pegs()[peg.index()];
    let is_placed = options.start.is_some();
    let size = (options.disks.is_none() && !is_placed).then(|| plural(judgement.disks(), "disk"));
    let start = (options.from.is_none() && !is_placed).then(|| match tower(&judgement.start) {
        Some(peg) => format!("start {}", name(peg)),
        None => "a start with the disks scattered".into(),
    });
    let is_open = options.to.is_none() && judgement.verdict.is_solved();
    let goal = tower(&judgement.end).filter(|_| is_open).map(|peg| format!("goal {}", name(peg)));
    let parts: Vec<String> = [size, start, goal].into_iter().flatten().collect();
    // An illegal move's headline is about that move.
    (!parts.is_empty() && judgement.first_error.is_none()).then(|| parts.join(", "))
}
