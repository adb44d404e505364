//! Has the referee replay an answer's moves, and says whether they are legal, finished and shortest.

use hanoi_core::Peg;
use hanoi_referee::{Board, Bug, Hop, Judgement, Puzzle, Replay, Step, Verdict};
use hanoi_text::{plural, with_commas};

use super::flaw::Flaw;
use crate::exercise::Journey;
use crate::{Exercise, Fault};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn flaw(exercise: &Exercise, journey: &Journey, results: &[&str]) -> Option<Flaw> {
    let hops: Vec<Hop> = results.iter().map_while(|line| parse(exercise, line)).collect();
    let (start, goal) = (board(exercise, &journey.start), board(exercise, &journey.goal));
    let replay = replay(exercise, journey, hops.iter().copied());

    let names: Vec<&str> = LETTERS.split_inclusive(char::is_alphabetic).collect();
    let illegal = |index: usize, offence: &str| {
        let (number, towers) =
            (with_commas(index + 1), replay.board.picture(&names, results[index]));
        (Fault::Illegal, format!("Not legal: move {number} {offence}.\n\n{towers}"))
    };
    let (moves, wanted) = (plural(hops.len(), "move"), goal.picture(&names, "the goal"));
    let (fault, story) = match (replay.breach, replay.verdict(&goal, journey.shortest as u64)) {
        (Some(it), _) => {
            illegal(it.number as usize - 1, &it.offence.describe(it.hop, &replay.board, &names))
        }
        _ if hops.len() < results.len() => illegal(hops.len(), "is not a move on these pegs"),
        (_, Verdict::Optimal) => return None,
        (_, Verdict::Solved) => {
            let (shortest, start) =
                (with_commas(journey.shortest), start.picture(&names, "the start"));
            let story = format!(
                "Legal and finished, but not shortest: it takes {moves}, where {shortest} would \
                 do.\n\n{start}\n\n{wanted}"
            );
            (Fault::Longer, story)
        }
        _ => {
            let end = replay.board.picture(&names, &format!("after your {moves}"));
            (Fault::Unfinished, format!("Legal, but not finished.\n\n{end}\n\n{wanted}"))
        }
    };
    let classic = as_classic(exercise, &start, &goal, &hops);
    Some(Flaw {
        cause: classic.as_ref().and_then(Judgement::likely_cause),
        presumes_recursion: classic
            .iter()
            .flat_map(|it| &it.causes)
            .any(|it| it.kind != Bug::Direction),
        ..Flaw::new(fault, story)
    })
}

pub fn replay(exercise: &Exercise, journey: &Journey, hops: impl Iterator<Item = Hop>) -> Replay {
    let mut replay = Replay::new(board(exercise, &journey.start), routes(exercise));
    for hop in hops {
        replay.play(hop);
    }
    replay
}

pub fn indexes(exercise: &Exercise, letters: &str) -> Vec<usize> {
    letters.chars().map(|peg| exercise.peg_index(peg).expect("pegs are validated")).collect()
}

fn board(exercise: &Exercise, position: &str) -> Board {
    Board::new(exercise.pegs, &indexes(exercise, position))
}

fn routes(exercise: &Exercise) -> Vec<(usize, usize)> {
    let pegs = exercise.allowed.iter().map(|route| indexes(exercise, route));
    pegs.map(|pegs| (pegs[0], pegs[1])).collect()
}

pub fn parse(exercise: &Exercise, line: &str) -> Option<Hop> {
    let (disk, route) = line.strip_prefix("Move disk ")?.split_once(" from ")?;
    let (from, to) = route.split_once(" to ")?;
    let peg = |name: &str| exercise.peg_index(name.parse().ok()?);
    Some(Hop { disk: Some(disk.parse().ok()?), from: peg(from)?, to: peg(to)? })
}

/// The referee's diagnosis, if the puzzle is the classic one.
fn as_classic(exercise: &Exercise, start: &Board, goal: &Board, hops: &[Hop]) -> Option<Judgement> {
    let (start, goal) = (start.towers()?, goal.towers()?);
    let [from, to] = [&start, &goal].map(|it| Peg::ALL.into_iter().find(|&peg| it.all_on(peg)));
    if from? == to? || !exercise.allowed.is_empty() {
        return None;
    }
    let step = |hop: &Hop| Step {
        disk: hop.disk,
        from: Peg::ALL[hop.from],
        to: Peg::ALL[hop.to],
        line: None,
    };
    let classic = Puzzle::Tower { disks: Some(start.disks()), from, to };
    Some(hanoi_referee::judge(&classic, hops.iter().map(step)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{catalogue::Choice, exercise::Wanted};

    fn breadth_first_search(exercise: &Exercise, journey: &Journey) -> usize {
        let mut frontier = vec![board(exercise, &journey.start)];
        let mut seen: HashSet<Board> = frontier.iter().cloned().collect();
        let mut moves = 0;
        while !seen.contains(&board(exercise, &journey.goal)) {
            for board in std::mem::take(&mut frontier) {
                for route in 0..exercise.pegs.pow(2) {
                    let hop =
                        Hop { disk: None, from: route / exercise.pegs, to: route % exercise.pegs };
                    let mut next = Replay::new(board.clone(), routes(exercise));
                    if next.play(hop).is_some() && seen.insert(next.board.clone()) {
                        frontier.push(next.board);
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
        for exercise in Choice::default().exercises().unwrap() {
            for case in exercise.cases() {
                let Wanted::Moves(journey) = &case.wanted else { continue };
                let shortest = match journey.start.len() {
                    // OEIS A007664: each disk adds 2^t moves, and each t lasts for t + 1 disks.
                    disks if exercise.pegs == 4 => {
                        (0..).flat_map(|t| vec![1 << t; t + 1]).take(disks).sum()
                    }
                    ..=6 => breadth_first_search(&exercise, journey),
                    _ => continue,
                };
                assert_eq!(journey.shortest, shortest, "{}: {}", exercise.name, case.input);
                checked += 1;
            }
        }
        assert!(checked > 150);
    }
}
