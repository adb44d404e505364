//! The replay, on more pegs and fewer routes than the classic puzzle has.

use hanoi_core::{IllegalMove, Move, Peg, Towers};
use hanoi_referee::{Board, Hop, Offence, Replay, Verdict};
use proptest::prelude::*;

fn replay(start: Board, allowed: &[(usize, usize)], moves: &[(usize, usize)]) -> Replay {
    let mut replay = Replay::new(start, allowed.to_vec());
    for &(from, to) in moves {
        replay.play(Hop { disk: None, from, to });
    }
    replay
}

#[test]
fn four_pegs_and_a_goal_that_is_no_tower() {
    let verdict = |moves: &[_]| {
        replay(Board::new(4, &[0, 0]), &[], moves).verdict(&Board::new(4, &[3, 1]), 2)
    };
    assert_eq!(verdict(&[(0, 1), (0, 3)]), Verdict::Optimal);
    assert_eq!(verdict(&[(0, 2), (0, 3), (2, 1)]), Verdict::Solved);
    assert_eq!(verdict(&[(0, 3), (0, 1)]), Verdict::Unfinished);
    assert_eq!(verdict(&[(0, 1), (0, 1), (0, 3)]), Verdict::Illegal);
}

#[test]
fn a_route_is_allowed_in_one_direction_and_nothing_moves_after_a_breach() {
    let replay = replay(Board::new(3, &[0]), &[(0, 1), (1, 2)], &[(0, 1), (1, 0), (1, 2)]);
    let breach = replay.breach.unwrap();
    assert_eq!((breach.number, breach.offence, replay.moves), (2, Offence::Route, 3));
    assert_eq!(replay.board, Board::new(3, &[1]));
}

proptest! {
    #[test]
    fn on_three_pegs_it_agrees_with_the_rules_that_the_lessons_use(
        position in prop::collection::vec(0..3usize, 0..5),
        (disk, from, to) in (1..5u32, 0..3usize, 0..3usize),
    ) {
        let pegs: Vec<Peg> = position.iter().map(|&index| Peg::ALL[index]).collect();
        let mut towers = Towers::from_position(&pegs);
        let broken: Option<IllegalMove> =
            towers.apply(Move { disk, from: Peg::ALL[from], to: Peg::ALL[to] }).err();

        let mut replay = Replay::new(Board::new(3, &position), Vec::new());
        replay.play(Hop { disk: Some(disk), from, to });
        prop_assert_eq!(replay.breach.map(|it| it.offence), broken.map(Offence::Rule));
        prop_assert_eq!(replay.board.towers(), Some(towers));
    }
}
