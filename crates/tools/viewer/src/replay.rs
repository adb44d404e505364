//! The replay of a move list: all of a short one, or the part of a long one that matters.

use std::fs::File;
use std::io::{Read, Seek};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use hanoi_check::{Checked, check_list};
use hanoi_core::{Peg, Towers};
use hanoi_notation::{MoveList, Options};
use hanoi_referee::{Judgement, Step};
use hanoi_text::{plural, printable, with_commas};
use serde::Serialize;

use crate::{letter, spell};

/// Enough for ten disks, and one move too many.
const MAX_MOVES: u64 = 1024;
/// How many moves of a longer list are shown on each side of the one that matters.
const CONTEXT: u64 = 32;
/// A taller tower is drawn only as deep as the moves reach.
const MAX_DRAWN_WHOLE: u32 = 12;

/// A judged move list, ready for the page.
#[derive(Serialize)]
pub struct Replay {
    name: String,
    pegs: [String; 3],
    solved: bool,
    verdict: Vec<String>,
    reading: String,
    /// Says which moves the scenes cover, unless that is all of them.
    excerpt: Option<String>,
    /// The length of the whole list.
    moves: u64,
    /// The number of the move that matters most.
    focus: u64,
    /// The disks that are drawn, largest first, and how many more lie under them on each peg.
    disks: Vec<u32>,
    buried: [usize; 3],
    scenes: Vec<Scene>,
}

#[derive(Serialize)]
struct Scene {
    position: String,
    moves: u64,
    says: String,
    moved: Option<[char; 2]>,
    /// The move's line in the file, and how it was read.
    source: Option<(u64, String)>,
    /// The disk (or 0) and the two pegs of an illegal move.
    refused: Option<(u32, char, char)>,
}

impl Replay {
    /// Reads and judges the move list at `path`, as `hanoi check` does with no options.
    pub fn open(path: &Path) -> Result<Replay> {
        let read = || {
            ensure!(!path.is_dir(), "it is a folder; name a file of moves");
            ensure!(path.exists(), "there is no such file; give a move list or a number of disks");
            ensure!(path.is_file(), "it is not an ordinary file; save the moves to one first");
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Replay::read(&name, File::open(path)?)
        };
        read().with_context(|| format!("cannot replay {path:?}"))
    }

    /// Reads `input` twice, in constant memory: once to judge it, and once for the moves to show.
    fn read(name: &str, mut input: impl Read + Seek) -> Result<Replay> {
        let options = Options::default();
        let Checked { judgement, reading } =
            check_list(&mut input, &options, |_| {}).map_err(unreadable)?;
        let focus = focus(&judgement);
        let shown = shown(&judgement, focus);

        input.rewind()?;
        let mut list = (1..=*shown.end()).zip(MoveList::open(input, &options, None)?);
        let mut towers = judgement.start.clone();
        for (_, step) in list.by_ref().take(*shown.start() as usize - 1) {
            towers.apply(step.on(&towers)).context("it changed while it was being read")?;
        }
        let steps: Vec<(u64, Step)> = list.collect();

        let pegs = reading.pegs().map(printable);
        let names = pegs.each_ref().map(String::as_str);
        let buried = buried(towers.clone(), &steps);
        let disks = drawn(&towers, buried);
        let explanation = judgement.explain(names);
        // The indented paragraph is a picture of the towers, which the page draws for itself.
        let verdict = explanation.split("\n\n").filter(|paragraph| !paragraph.starts_with(' '));
        Ok(Replay {
            name: printable(name),
            solved: judgement.verdict.is_solved(),
            verdict: verdict.map(String::from).collect(),
            reading: reading.describe(&judgement),
            excerpt: (shown != (1..=judgement.moves)).then(|| {
                let [first, last] = [shown.start(), shown.end()].map(with_commas);
                format!("Moves {first} to {last} of {}", with_commas(judgement.moves))
            }),
            scenes: scenes(towers, &steps, &disks, &judgement, names),
            pegs,
            moves: judgement.moves,
            focus,
            disks,
            buried,
        })
    }
}

/// The reader's advice may name an option, and `hanoi show` has none for reading.
fn unreadable(error: hanoi_notation::Error) -> anyhow::Error {
    let note = if error.to_string().contains(" --") { " (in `hanoi check` only)" } else { "" };
    anyhow!("{error}{note}")
}

/// The first illegal move; or else the first wasted one; or else the last.
fn focus(judgement: &Judgement) -> u64 {
    let foul = judgement.first_error.map(|foul| foul.number);
    foul.or(judgement.detour.map(|detour| detour.number)).unwrap_or(judgement.moves)
}

/// The numbers of the moves to show. Nothing can be played after an illegal one.
fn shown(judgement: &Judgement, focus: u64) -> RangeInclusive<u64> {
    let last = judgement.first_error.map_or(judgement.moves, |foul| foul.number);
    if last <= MAX_MOVES {
        1..=last
    } else {
        focus.saturating_sub(CONTEXT).max(1)..=last.min(focus + CONTEXT)
    }
}

/// How many disks at the bottom of each peg can be left out, since `steps` never uncover them.
fn buried(mut towers: Towers, steps: &[(u64, Step)]) -> [usize; 3] {
    if towers.disks() <= MAX_DRAWN_WHOLE {
        return [0; 3];
    }
    let covered = |towers: &Towers, peg| towers.on(peg).len().saturating_sub(1);
    let mut buried = Peg::ALL.map(|peg| covered(&towers, peg));
    for (_, step) in steps {
        if towers.apply(step.on(&towers)).is_ok() {
            let count = &mut buried[step.from.index()];
            *count = covered(&towers, step.from).min(*count);
        }
    }
    buried
}

fn drawn(towers: &Towers, buried: [usize; 3]) -> Vec<u32> {
    let mut disks = Peg::ALL.map(|peg| &towers.on(peg)[buried[peg.index()]..]).concat();
    disks.sort_by(|a, b| b.cmp(a));
    disks
}

fn scenes(
    mut towers: Towers,
    steps: &[(u64, Step)],
    drawn: &[u32],
    judgement: &Judgement,
    names: [&str; 3],
) -> Vec<Scene> {
    let still = |towers: &Towers, moves, says| {
        let all = towers.position();
        let pegs: Vec<Peg> = drawn.iter().map(|&disk| all[all.len() - disk as usize]).collect();
        Scene { position: spell(&pegs), moves, says, moved: None, source: None, refused: None }
    };
    let before = steps.first().map_or(0, |(number, _)| number - 1);
    let opening = match before {
        0 => format!("The start, with {}.", plural(towers.disks(), "disk")),
        _ => format!("The towers after {}.", plural(before, "move")),
    };
    let mut scenes = vec![still(&towers, before, opening)];
    for &(number, step) in steps {
        let made = step.on(&towers);
        let (from, to) = (letter(step.from), letter(step.to));
        let mut scene = if towers.apply(made).is_ok() {
            let [start, end] = [step.from, step.to].map(|peg| names[peg.index()]);
            let (count, disk) = (with_commas(number), made.disk);
            let mut says = format!("Move {count}: disk {disk} goes from {start} to {end}.");
            if judgement.detour.is_some_and(|detour| detour.number == number) {
                says += " It leaves the shortest path.";
            }
            Scene { moved: Some([from, to]), ..still(&towers, number, says) }
        } else {
            let says = judgement.summary(names);
            Scene { refused: Some((made.disk, from, to)), ..still(&towers, number, says) }
        };
        scene.source = step.line.map(|line| (line, step.describe(names)));
        scenes.push(scene);
    }
    scenes
}
