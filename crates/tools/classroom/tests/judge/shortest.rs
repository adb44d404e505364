//! Checks each case's `shortest` in a way of its own.

use std::collections::HashSet;

use hanoi_classroom::catalogue::Choice;
use hanoi_referee::{Board, Hop, Replay};

fn pegs(letters: &toml::Value) -> Vec<usize> {
    letters.as_str().unwrap().bytes().map(|letter| usize::from(letter - b'A')).collect()
}

fn breadth_first_search(start: &[usize], goal: &[usize], routes: &[(usize, usize)]) -> usize {
    let mut frontier = vec![Board::new(3, start)];
    let mut seen: HashSet<Board> = frontier.iter().cloned().collect();
    let mut moves = 0;
    while !seen.contains(&Board::new(3, goal)) {
        for board in std::mem::take(&mut frontier) {
            for route in 0..9 {
                let hop = Hop { disk: None, from: route / 3, to: route % 3 };
                let mut next = Replay::new(board.clone(), routes.to_vec());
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
        let manifest = crate::proof::manifest(&exercise);
        let list = |key| manifest.get(key).and_then(|it| it.as_array()).into_iter().flatten();
        let routes: Vec<_> = list("allowed").map(pegs).map(|it| (it[0], it[1])).collect();
        for case in list("practice").chain(list("marking")).filter(|it| it.get("goal").is_some()) {
            let (start, goal) = (pegs(&case["start"]), pegs(&case["goal"]));
            let shortest = match start.len() {
                // OEIS A007664: each disk adds 2^t moves, and each t lasts for t + 1 disks.
                disks if manifest.contains_key("pegs") => {
                    (0..).flat_map(|t| vec![1 << t; t + 1]).take(disks).sum()
                }
                ..=6 => breadth_first_search(&start, &goal, &routes),
                _ => continue,
            };
            assert_eq!(case["shortest"], (shortest as i64).into(), "{}: {case:?}", exercise.name);
            checked += 1;
        }
    }
    assert!(checked > 150);
}
