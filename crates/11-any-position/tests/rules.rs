use std::collections::{HashMap, VecDeque};

use hanoi_any_position::graph::{name, neighbours, positions};
use hanoi_any_position::{between, distance, gather, key_moves, next_move};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use num_bigint::BigUint;
use proptest::prelude::*;

type Graph = HashMap<Vec<Peg>, Vec<Vec<Peg>>>;

fn graph(disks: u32) -> Graph {
    positions(disks).into_iter().map(|position| (position.clone(), neighbours(&position))).collect()
}

/// The fewest moves from `start` to every position, by breadth-first search.
fn search(graph: &Graph, start: &[Peg]) -> HashMap<Vec<Peg>, usize> {
    let mut fewest = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        for next in &graph[position] {
            if !fewest.contains_key(next) {
                fewest.insert(next.clone(), fewest[position] + 1);
                queue.push_back(next);
            }
        }
    }
    fewest
}

fn gathered(position: &[Peg], goal: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    gather(position, goal, &mut |step| moves.push(step));
    moves
}

fn route(start: &[Peg], end: &[Peg]) -> Vec<Move> {
    let mut moves = Vec::new();
    between(start, end, &mut |step| moves.push(step));
    moves
}

fn replay(start: &[Peg], moves: &[Move]) -> Vec<Peg> {
    let mut towers = Towers::from_position(start);
    for &step in moves {
        assert_eq!(towers.apply(step), Ok(()), "{step}, on the way from {}", name(start));
    }
    towers.position()
}

/// How often the largest disk that moves at all does so.
fn moves_of_largest(moves: &[Move]) -> usize {
    let largest = moves.iter().map(|step| step.disk).max();
    moves.iter().filter(|step| Some(step.disk) == largest).count()
}

#[test]
fn gathering_is_as_short_as_search_and_the_hints_agree() {
    for disks in 0..=6 {
        let graph = graph(disks);
        for goal in Peg::ALL {
            let tower = vec![goal; disks as usize];
            for (position, fewest) in search(&graph, &tower) {
                let moves = gathered(&position, goal);
                assert_eq!(replay(&position, &moves), tower);
                assert_eq!(moves.len(), fewest);
                assert!(fewest < 1 << disks);
                assert_eq!(distance(&position, goal), fewest.into());
                assert_eq!(next_move(&position, goal), moves.first().copied());
            }
        }
    }
}

#[test]
fn every_pair_of_positions_is_joined_as_shortly_as_by_search() {
    // Disks, pairs, pairs where the largest disk must move twice, and the sum of all distances.
    let table = [
        (0, 1, 0, 0),
        (1, 9, 0, 6),
        (2, 81, 0, 144),
        (3, 729, 18, 2_838),
        (4, 6_561, 294, 53_160),
        (5, 59_049, 3_372, 975_678),
    ];
    for row @ (disks, ..) in table {
        let graph = graph(disks);
        let (mut pairs, mut twice, mut sum) = (0, 0, 0);
        for start in graph.keys() {
            for (end, fewest) in search(&graph, start) {
                let moves = route(start, &end);
                assert_eq!(replay(start, &moves), end);
                assert_eq!(moves.len(), fewest, "{} to {}", name(start), name(&end));
                pairs += 1;
                twice += usize::from(moves_of_largest(&moves) == 2);
                sum += fewest;
            }
        }
        assert_eq!((disks, pairs, twice, sum), row);
    }
}

proptest! {
    #[test]
    fn following_the_hints_makes_the_same_moves_as_gather(
        start in prop::collection::vec(prop::sample::select(&Peg::ALL[..]), 0..=8),
    ) {
        let mut towers = Towers::from_position(&start);
        for step in gathered(&start, C) {
            prop_assert_eq!(next_move(&towers.position(), C), Some(step));
            towers.apply(step).unwrap();
        }
        prop_assert_eq!(next_move(&towers.position(), C), None);
    }
}

#[test]
fn the_worked_examples_have_the_key_moves_stated() {
    let brief = |step: &Move| format!("{}{}{}", step.disk, step.from, step.to);
    let keys = |position| key_moves(position, C).iter().map(brief).collect::<Vec<_>>();
    assert_eq!(keys(&[A, C, B]), ["3AC", "2CB", "1BA"]);
    assert_eq!(distance(&[A, C, B], C), BigUint::from(4u32 + 2 + 1));
    assert_eq!(keys(&[C, A, B]), ["2AC"]);
    assert_eq!(distance(&[C, A, B], C), BigUint::from(2u32));
}

#[test]
fn abb_to_baa_takes_five_moves_and_not_seven() {
    let moves = route(&[A, B, B], &[B, A, A]);
    assert_eq!((moves.len(), moves_of_largest(&moves)), (5, 2));
    assert_eq!(distance(&[B, B], C) + 1u32 + distance(&[A, A], C), BigUint::from(7u32));
    assert_eq!(route(&[A, B, B, B], &[B, A, A, A]).len(), 9);
}

#[test]
fn eight_positions_of_three_disks_are_as_far_from_the_goal_as_the_start_is() {
    let farthest = positions(3).into_iter().filter(|position| gathered(position, C).len() == 7);
    assert_eq!(farthest.count(), 8);
}

#[test]
fn the_circling_rule_is_no_hint() {
    // With three disks it sends disk 1 from A to C, from C to B and from B to A.
    assert_eq!(gathered(&[C, C, B], C), [Move { disk: 1, from: B, to: C }]);
}

#[test]
fn a_hint_needs_no_moves_and_no_deep_stack() {
    let start = vec![A; 100_000];
    assert_eq!(next_move(&start, C), Some(Move { disk: 1, from: A, to: B }));
    assert_eq!(distance(&start, C), (BigUint::from(1u32) << 100_000) - 1u32);
}

#[test]
fn three_disks_have_27_positions_and_39_moves_between_them() {
    let ends: usize = graph(3).values().map(Vec::len).sum();
    assert_eq!((positions(3).len(), ends / 2), (27, 39));
}
