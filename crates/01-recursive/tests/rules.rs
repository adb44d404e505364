use hanoi_core::Peg::{A, B, C};
use hanoi_core::{IllegalMove, Move, Peg, Towers};
use hanoi_recursive::solve;
use proptest::prelude::*;

fn moves(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    solve(disks, from, to, spare, &mut |step| moves.push(step));
    moves
}

fn brief(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(|m| format!("{}{}{}", m.disk, m.from, m.to)).collect();
    moves.join(" ")
}

proptest! {
    #[test]
    fn the_moves_are_legal_and_finish_in_the_fewest(
        disks in 0..=10u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
    ) {
        let [from, to, spare] = pegs;
        let moves = moves(disks, from, to, spare);
        let mut towers = Towers::new(disks, from);
        for &step in &moves {
            prop_assert_eq!(towers.apply(step), Ok(()), "{}", step);
        }
        prop_assert!(towers.all_on(to));
        prop_assert_eq!(moves.len(), (1 << disks) - 1);
    }
}

#[test]
fn small_towers_have_the_well_known_solutions() {
    assert_eq!(brief(&moves(2, A, C, B)), "1AB 2AC 1BC");
    assert_eq!(brief(&moves(3, A, C, B)), "1AC 2AB 1CB 3AC 1BA 2BC 1AC");
    assert_eq!(
        brief(&moves(4, A, C, B)),
        "1AB 2AC 1BC 3AB 1CA 2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC"
    );
}

#[test]
fn the_other_parameter_order_ends_on_b() {
    assert_eq!(moves(3, A, B, C).last().unwrap().to, B);
}

#[test]
fn disk_1_makes_eight_of_the_fifteen_moves() {
    let moves = moves(4, A, C, B);
    let made_by = |disk| moves.iter().filter(|step| step.disk == disk).count();
    assert_eq!([1, 2, 3, 4].map(made_by), [8, 4, 2, 1]);
}

#[test]
fn sending_the_smaller_tower_to_the_goal_blocks_disk_2() {
    let mut towers = Towers::new(2, A);
    solve(1, A, C, B, &mut |step| towers.apply(step).unwrap());
    let largest = Move { disk: 2, from: A, to: C };
    assert_eq!(towers.apply(largest), Err(IllegalMove::OntoSmaller { top: 1 }));
}
