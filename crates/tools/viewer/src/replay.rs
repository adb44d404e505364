//! The replay of a move list: all of a short one, or the part of a long one that matters.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_check::{Checked, Report, Task, check_file};
use hanoi_notation::MoveList;
use hanoi_referee::Step;
use hanoi_text::{plural, printable, with_commas};

use crate::play::Play;
use crate::recorder::Recorder;
use crate::run::{Note, Output, Row, Run, Tone};
use crate::verdict;

/// Enough for ten disks, and one move too many.
const MAX_MOVES: u64 = 1024;
/// How many moves of a longer list are shown on each side of the one that matters.
const CONTEXT: u64 = 32;

/// Judges the list at `path`, or the moves of the program there, as `check` does.
pub fn run(path: &Path, task: &Task) -> Result<Run> {
    let refusal = |reason| format!("cannot replay {path:?}: {reason}");
    ensure!(!path.is_dir(), refusal("it is a folder; name a file of moves"));
    ensure!(path.exists(), refusal("there is no such file; give a file or a number of disks"));
    ensure!(path.is_file(), refusal("it is not an ordinary file; save the moves to one first"));
    let report = check_file(path, task)?;
    let checked = report.checked.as_ref().with_context(|| report.text())?;
    let (play, steps) = match report.moves() {
        Some(moves) => of_program(&report, checked, task, moves)?,
        None => of_list(path, checked, task)?,
    };

    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut run = tell(&name, &play);
    run.output = Some(rows(&play, &steps));
    run.notes = play.notes();
    if let Some(headline @ Note { link: None, .. }) = run.notes.first_mut() {
        headline.link = Some(("Go to the end".into(), run.steps.len() - 1));
    }
    Ok(Run { towers: play.towers(), reading: play.reading, ..run })
}

/// Reads the list a second time, so that one of any length takes constant memory.
fn of_list(path: &Path, checked: &Checked, task: &Task) -> Result<(Play, Vec<Step>)> {
    let moves = MoveList::open(File::open(path)?, &task.options, None)?;
    let (mut play, steps) = verdict::play(checked, task, moves, shown(checked))?;
    // A traceback is among the skipped lines, and a list that stops early can look finished.
    let skipped = checked.reading.skipped_lines();
    if skipped > 0 && task.options.disks.is_none() && play.judged.solved {
        play.is_doubtful = true;
        play.judged.verdict[0] += &format!(" Not read as moves: {}.", plural(skipped, "line"));
    }
    Ok((play, steps))
}

fn of_program(
    report: &Report,
    checked: &Checked,
    task: &Task,
    moves: impl Iterator<Item = Step>,
) -> Result<(Play, Vec<Step>)> {
    // The report tells of the size.
    let mut task = task.clone();
    task.options.disks = Some(checked.judgement.disks());
    let (mut play, steps) = verdict::play(checked, &task, moves, shown(checked))?;
    // Right moves must not hide a crash that follows them.
    play.is_doubtful |= !report.passes;
    let place = if play.judged.solved { 0 } else { 1 };
    play.judged.verdict.splice(place..place, report.opening.iter().cloned());
    play.judged.verdict.extend(report.closing.iter().cloned());
    Ok((play, steps))
}

/// The numbers of the moves to show: around the first illegal move, or else the first wasted one,
/// or else the last.
fn shown(checked: &Checked) -> RangeInclusive<u64> {
    let last = verdict::last_playable(checked);
    let wasted = checked.judgement.detour.filter(|_| checked.judgement.first_error.is_none());
    let focus = wasted.map_or(last, |detour| detour.number);
    if last <= MAX_MOVES {
        1..=last
    } else {
        focus.saturating_sub(CONTEXT).max(1)..=last.min(focus + CONTEXT)
    }
}

fn tell(name: &str, play: &Play) -> Run {
    let opening = match play.earlier {
        0 => format!("The start, with {}.", plural(play.judged.start.len(), "disk")),
        earlier => format!("The towers after {}.", plural(earlier, "move")),
    };
    let mut recorder = Recorder::new(name, &[], &opening);
    for index in 0..play.judged.moves.len() {
        recorder.say(&[&play.narrate(index)]).tone = play.tone(index);
    }
    recorder.run
}

/// Each move as it was read, beside its line in the list.
fn rows(play: &Play, steps: &[Step]) -> Output {
    let names = [0, 1, 2].map(|peg| play.judged.pegs[peg].as_str());
    let row = |(index, step): (usize, &Step)| {
        let tone = play.tone(index);
        let remark = match tone {
            Some(Tone::Bad) => "  ✗ illegal",
            Some(_) => "  ! wasted",
            None => "",
        };
        let margin = step.line.map(|line| format!("line {}", with_commas(line)));
        let pieces = vec![(index + 1, step.describe(names) + remark)];
        Row { step: index + 1, margin: margin.unwrap_or_default(), pieces, tone }
    };
    let heading = if steps.len() as u64 == play.total {
        "The moves".into()
    } else {
        let [first, last] = [play.earlier + 1, play.earlier + steps.len() as u64].map(with_commas);
        format!("Moves {first} to {last} of {}", with_commas(play.total))
    };
    Output { heading, rows: steps.iter().enumerate().map(row).collect(), is_read_from_top: false }
}
