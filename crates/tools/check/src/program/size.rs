//! Finds out, by trying, whether the number of disks reaches a program.

use std::rc::Rc;

use hanoi_runner::{Cap, Ending, Run};

use super::launch::Launch;
use super::runs::{CONVINCING, Runs, SAMPLE, was_slow};
use crate::output::JudgedRun;

/// If the run for `disks` solves another size, and would whatever it was told: its own judgement.
/// `first` is the first size that was run.
pub fn fixed(runs: &mut Runs, first: u32, disks: u32, run: &Rc<Run>) -> Option<JudgedRun> {
    if matches!(run.ending, Ending::Capped(_) | Ending::StackOverflow) {
        return None;
    }
    let own = runs.judge_unsized(run)?;
    let judgement = &own.checked.judgement;
    // A bug can end every run after the same few moves, but those never reach a larger disk.
    let is_whole = run.ending == Ending::Exited(0)
        || judgement.verdict.is_solved()
        || judgement.disks() > disks;
    if judgement.disks() == disks || !is_whole {
        return None;
    }
    // A program that only raises a small size to its own least one shows that at the next size.
    let other = match judgement.disks() {
        _ if first < disks => first,
        own if own > disks && judgement.verdict.is_solved() => own + 1,
        _ => size_other_than(disks),
    };
    let other = runs.run(other).ok()?;
    let has_same_moves = runs.judge_unsized(&other)?.moves() == own.moves();
    // A title may echo the number even so, but a bug that keeps this many moves does not.
    let is_sure = own.moves() >= CONVINCING || !run.has_read_input && other.stdout == run.stdout;
    (has_same_moves && is_sure).then_some(own)
}

/// How to give the size instead, if the program makes moves that way and not this way.
pub fn advice(runs: &mut Runs, run: &Rc<Run>) -> Option<String> {
    if matches!(runs.launch, Launch::Built { .. }) || run.has_read_input || was_slow(run) {
        return None;
    }
    let disks =
        size_other_than(runs.judge_unsized(run).map_or(0, |own| own.checked.judgement.disks()));
    let tried = Rc::new(runs.launch.run_both_ways(disks, &runs.task.caps).ok()?);
    let moves = runs.judge_unsized(&tried)?.moves();
    let usual = runs.try_size(disks).map(|usual| usual.moves());
    let advice = if runs.launch.has_placeholder() {
        "It reads the number of disks from standard input: leave '{}' out of the command."
    } else {
        "It left its input unread, and takes the number of disks as an argument: add '{}' to the \
         end of the command."
    };
    (moves >= CONVINCING && usual != Some(moves)).then(|| advice.into())
}

/// A remark for a program that made no moves for a small tower, if it solves a larger one.
pub fn refuses_small(runs: &mut Runs, run: &Run) -> Option<String> {
    if matches!(run.ending, Ending::Capped(Cap::Time | Cap::Waiting)) {
        return None;
    }
    let sample = runs.try_size(SAMPLE)?;
    runs.task.is_met_by(&sample.checked).then(|| {
        format!(
            "Its moves for {SAMPLE} disks are right. If it is meant to refuse small towers, choose \
             a size with --disks."
        )
    })
}

fn size_other_than(disks: u32) -> u32 {
    if disks == SAMPLE { SAMPLE - 1 } else { SAMPLE }
}
