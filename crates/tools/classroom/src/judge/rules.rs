//! Judges a list of moves by the rules: is it legal, finished and shortest?
//!
//! The referee knows only three pegs and a tower as the goal. An exercise can have more pegs,
//! forbidden routes and any goal, so it is replayed here, and the referee is asked for the cause.

use hanoi_core::{Move, Peg};
use hanoi_referee::Step;
use hanoi_text::{plural, with_commas};

use super::Flaw;
use crate::exercise::Puzzle;
use crate::{Exercise, Fault, text};

/// The disks on each peg, bottom first.
type Pegs = Vec<Vec<u32>>;

/// A disk, and the indexes of the pegs that it leaves and reaches.
type Hop = (u32, usize, usize);

pub fn flaw(exercise: &Exercise, puzzle: &Puzzle, results: &[&str]) -> Option<Flaw> {
    let (fault, story) = replay(exercise, puzzle, results).err()?;
    Some(Flaw { fault, story, cause: likely_cause(exercise, puzzle, results) })
}

fn replay(exercise: &Exercise, puzzle: &Puzzle, results: &[&str]) -> Result<(), (Fault, String)> {
    let mut pegs = set_out(exercise, &puzzle.start);
    for (number, line) in (1..).zip(results) {
        let hop = parse(exercise, line).ok_or_else(|| "is not a move on these pegs".to_owned());
        if let Err(offence) = hop.and_then(|hop| apply(exercise, &mut pegs, hop)) {
            let (number, towers) = (with_commas(number), picture(&pegs, line));
            return Err((
                Fault::Illegal,
                format!("Not legal: move {number} {offence}.\n\n{towers}"),
            ));
        }
    }
    let (moves, goal) = (plural(results.len(), "move"), set_out(exercise, &puzzle.goal));
    if pegs != goal {
        let (end, goal) =
            (picture(&pegs, &format!("after your {moves}")), picture(&goal, "the goal"));
        return Err((Fault::Unfinished, format!("Legal, but not finished.\n\n{end}\n\n{goal}")));
    }
    if results.len() > puzzle.shortest {
        let (shortest, start) = (with_commas(puzzle.shortest), set_out(exercise, &puzzle.start));
        let story = format!(
            "Legal and finished, but not shortest: it takes {moves}, where {shortest} would do.\n\n\
             {}\n\n{}",
            picture(&start, "the start"),
            picture(&goal, "the goal")
        );
        return Err((Fault::Longer, story));
    }
    Ok(())
}

fn set_out(exercise: &Exercise, position: &str) -> Pegs {
    let mut pegs = vec![Vec::new(); exercise.pegs];
    for (disk, letter) in (1..=position.len() as u32).rev().zip(position.chars()) {
        pegs[exercise.peg_index(letter).expect("positions are validated")].push(disk);
    }
    pegs
}

fn parse(exercise: &Exercise, line: &str) -> Option<Hop> {
    let (disk, route) = line.strip_prefix("Move disk ")?.split_once(" from ")?;
    let (from, to) = route.split_once(" to ")?;
    let peg = |name: &str| exercise.peg_index(name.parse().ok()?);
    Some((disk.parse().ok()?, peg(from)?, peg(to)?))
}

/// Makes a move, or says what it does wrong.
fn apply(exercise: &Exercise, pegs: &mut Pegs, (disk, from, to): Hop) -> Result<(), String> {
    let (leaves, reaches) = (letter(from), letter(to));
    let is_allowed =
        exercise.allowed.is_empty() || exercise.allowed.contains(&format!("{leaves}{reaches}"));
    match (pegs[from].last(), pegs[to].last()) {
        _ if from == to => Err(format!("goes from {leaves} to {leaves}, the same peg")),
        _ if !is_allowed => {
            Err(format!("goes from {leaves} to {reaches}, which this puzzle forbids"))
        }
        (None, _) => Err(format!("takes a disk from {leaves}, which is empty")),
        (Some(&top), _) if top != disk => {
            Err(format!("names disk {disk}, but the top disk of {leaves} is disk {top}"))
        }
        (_, Some(&top)) if top < disk => Err(format!("puts disk {disk} on disk {top}")),
        _ => {
            pegs[from].pop();
            pegs[to].push(disk);
            Ok(())
        }
    }
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

fn picture(pegs: &Pegs, caption: &str) -> String {
    let (mut disks, mut letters) = (String::new(), String::new());
    for (index, peg) in pegs.iter().enumerate() {
        let stack = format!("{peg:?}").replace(',', "");
        letters += &format!("{:^1$}   ", letter(index), stack.len());
        disks += &format!("{stack}   ");
    }
    text::quote(&format!("{disks}     {caption}\n{letters}"), 2)
}

/// The referee's diagnosis, if the puzzle is the classic one.
fn likely_cause(exercise: &Exercise, puzzle: &Puzzle, results: &[&str]) -> Option<String> {
    if exercise.pegs != 3 || !exercise.allowed.is_empty() {
        return None;
    }
    let tower = |position| {
        let pegs = set_out(exercise, position);
        Peg::ALL.into_iter().find(|peg| pegs[peg.index()].len() == puzzle.start.len())
    };
    let (from, to) = (tower(&puzzle.start)?, tower(&puzzle.goal)?);
    let disks = Some(puzzle.start.len() as u32);
    let classic = hanoi_referee::Puzzle::Tower { disks, from: Some(from), to: Some(to) };
    let steps = results
        .iter()
        .map_while(|line| parse(exercise, line))
        .map(|(disk, from, to)| Step::from(Move { disk, from: Peg::ALL[from], to: Peg::ALL[to] }));
    (from != to).then(|| hanoi_referee::judge(&classic, steps).likely_cause())?
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{catalogue, exercise::Wanted};

    fn breadth_first_search(exercise: &Exercise, puzzle: &Puzzle) -> usize {
        let mut frontier = vec![set_out(exercise, &puzzle.start)];
        let mut seen: HashSet<Pegs> = frontier.iter().cloned().collect();
        let mut moves = 0;
        while !seen.contains(&set_out(exercise, &puzzle.goal)) {
            for pegs in std::mem::take(&mut frontier) {
                for route in 0..pegs.len().pow(2) {
                    let (mut next, from, to) =
                        (pegs.clone(), route / pegs.len(), route % pegs.len());
                    let hop = (pegs[from].last().copied().unwrap_or(0), from, to);
                    if apply(exercise, &mut next, hop).is_ok() && seen.insert(next.clone()) {
                        frontier.push(next);
                    }
                }
            }
            moves += 1;
        }
        moves
    }

    #[test]
    fn each_stated_shortest_is_so() {
        let mut checked = 0;
        for exercise in catalogue::choose(&[], None).unwrap() {
            for case in exercise.cases() {
                let Wanted::Moves(puzzle) = &case.wanted else { continue };
                let shortest = match puzzle.start.len() {
                    // OEIS A007664: each disk adds 2^t moves, and each t lasts for t + 1 disks.
                    disks if exercise.pegs == 4 => {
                        (0..).flat_map(|t| vec![1 << t; t + 1]).take(disks).sum()
                    }
                    ..=6 => breadth_first_search(&exercise, puzzle),
                    _ => continue,
                };
                assert_eq!(puzzle.shortest, shortest, "{}: {}", exercise.name, case.input);
                checked += 1;
            }
        }
        assert!(checked > 150);
    }
}
