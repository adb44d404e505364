//! Verdicts, held to a breadth-first search.

use std::collections::{HashMap, VecDeque};

use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{IllegalMove, Move, Towers};
use hanoi_referee::{Judgement, Puzzle, Step, Verdict, judge};
use proptest::prelude::*;

const NAMES: [&str; 3] = ["A", "B", "C"];

/// Moves written as `AC AB`, or with their disks as `1AC 2AB`.
fn steps(text: &str) -> Vec<Step> {
    let step = |word: &str| {
        let (disk, pegs) = word.split_at(word.len() - 2);
        let peg = |index: usize| Peg::ALL[usize::from(pegs.as_bytes()[index] - b'A')];
        Step { disk: disk.parse().ok(), from: peg(0), to: peg(1), line: None }
    };
    text.split_whitespace().map(step).collect()
}

fn tower(disks: Option<u32>, to: Option<Peg>, text: &str) -> Judgement {
    judge(&Puzzle::Tower { disks, from: None, to }, steps(text))
}

fn neighbours(towers: &Towers) -> Vec<(Move, Towers)> {
    let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    let legal = |(from, to)| {
        let (step, mut next) = (Move { disk: towers.top(from)?, from, to }, towers.clone());
        next.apply(step).ok().map(|()| (step, next))
    };
    pairs.filter_map(legal).collect()
}

fn distances(disks: u32, goal: Peg) -> HashMap<Towers, u32> {
    let mut found = HashMap::new();
    let mut queue = VecDeque::from([(Towers::new(disks, goal), 0)]);
    while let Some((towers, distance)) = queue.pop_front() {
        found.entry(towers).or_insert_with_key(|towers| {
            queue.extend(neighbours(towers).into_iter().map(|(_, next)| (next, distance + 1)));
            distance
        });
    }
    found
}

proptest! {
    #[test]
    fn the_detour_is_the_first_move_that_gets_no_closer(
        position in prop::collection::vec(prop::sample::select(&Peg::ALL[..]), 1..5),
        goal in prop::sample::select(&Peg::ALL[..]),
        whims in prop::collection::vec(0..30usize, 0..20),
    ) {
        let start = Towers::from_position(&position);
        let distance = distances(start.disks(), goal);
        let (mut towers, mut moves, mut detour) = (start.clone(), Vec::new(), None);
        for whim in whims {
            let mut choices = neighbours(&towers);
            choices.sort_by_key(|(_, next)| distance[next]);
            if distance[&towers] == 0 && whim > 2 {
                break;
            }
            let (step, next) = choices.get(whim).unwrap_or(&choices[0]).clone();
            moves.push(Step::from(step));
            if distance[&next] >= distance[&towers] {
                detour = detour.or(Some(moves.len() as u64));
            }
            towers = next;
        }
        let is_optimal = towers.all_on(goal) && moves.len() as u32 == distance[&start];
        let judgement = judge(&Puzzle::Position { start, to: Some(goal) }, moves);
        prop_assert_eq!(judgement.detour.map(|detour| detour.number), detour);
        prop_assert_eq!(judgement.verdict.is_solved(), towers.all_on(goal));
        prop_assert_eq!(judgement.verdict == Verdict::Optimal, is_optimal);
    }

    #[test]
    fn an_inferred_size_gives_the_same_judgement_as_stating_it(
        text in "(AC AB CB |AB AC BC )?([1-3]?[ABC]{2} ){0,6}",
        to in prop::option::of(prop::sample::select(&Peg::ALL[..])),
    ) {
        let inferred = tower(None, to, &text);
        let stated = tower(Some(inferred.disks()), to, &text);
        prop_assert_eq!(inferred.explain(NAMES), stated.explain(NAMES));
    }
}

#[test]
fn each_verdict() {
    for (disks, to, text, verdict, size) in [
        (None, None, "AB AC BC", Verdict::Optimal, 2),
        (None, None, "BA BC AC", Verdict::Optimal, 2),
        (None, Some(C), "AC AB CB AC BA BC AC", Verdict::Optimal, 3),
        (Some(0), Some(C), "", Verdict::Optimal, 0),
        (None, None, "AB BC", Verdict::Solved, 1),
        (None, None, "AB BA", Verdict::Unfinished, 1),
        (Some(3), None, "AB AC BC", Verdict::Unfinished, 3),
        (None, Some(B), "AB AC BC", Verdict::WrongPeg, 2),
        (None, None, "AC AC AC AC AC AC AC", Verdict::Illegal, 3),
        (None, Some(C), "CA AC", Verdict::Illegal, 1),
    ] {
        let judgement = tower(disks, to, text);
        assert_eq!((judgement.verdict, judgement.disks()), (verdict, size), "{text}");
    }
}

#[test]
fn one_wrong_disk_number_does_not_change_the_size() {
    for disk in [2, 30] {
        let judgement = tower(None, None, &format!("1AC 2AB 1CB {disk}AC 1BA 2BC 1AC"));
        let rule = judgement.first_error.unwrap().rule;
        assert_eq!((judgement.disks(), rule), (3, IllegalMove::NotOnTop { top: 3 }));
    }
    // Here every number is off, as the base case drops disk 1.
    assert_eq!(tower(None, None, "2AB 3AC 2BC").disks(), 3);
}

#[test]
fn each_rule() {
    for (text, rule) in [
        ("1AC 2AA", IllegalMove::SamePeg),
        ("1AC 1AB", IllegalMove::EmptyPeg),
        ("1AC 3AB", IllegalMove::NotOnTop { top: 2 }),
        ("AC AC", IllegalMove::OntoSmaller { top: 1 }),
    ] {
        let foul = tower(None, None, text).first_error.unwrap();
        assert_eq!((foul.number, foul.rule), (2, rule), "{text}");
    }
}

#[test]
fn an_explanation_shows_the_towers_and_the_earlier_detour() {
    assert_eq!(
        tower(Some(3), Some(C), "1AB 2AC 3AC").explain(["left", "mid", "right"]),
        "Move 3 puts disk 3 on disk 2.\n\n    \
         [3]    [1]    [2]         Move disk 3 from left to right\n    \
         left   mid   right\n\n\
         Move 1 is the first to leave the shortest path to right, \
         which takes disk 1 from left to right."
    );
}

#[test]
fn the_tallest_tower_is_followed_and_drawn_short() {
    let puzzle = Puzzle::Tower { disks: Some(100_000), from: Some(A), to: Some(C) };
    let judgement = judge(&puzzle, steps("AB AC BC AB"));
    assert_eq!((judgement.verdict, judgement.detour), (Verdict::Unfinished, None));
    assert!(judgement.explain(NAMES).contains("[100000 ... 7 6 5 4]   [3]   [2 1]"));
}
