use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use hanoi_odd_even::{solve, solve_by_pairs};
use proptest::prelude::*;

fn moves(disks: u32, [from, to, spare]: [Peg; 3]) -> Vec<Move> {
    let mut moves = Vec::new();
    solve(disks, from, to, spare, &mut |step| moves.push(step));
    moves
}

fn legal_moves(towers: &Towers) -> Vec<Move> {
    let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    let moves = pairs.filter_map(|(from, to)| Some(Move { disk: towers.top(from)?, from, to }));
    moves.filter(|&step| towers.clone().apply(step).is_ok()).collect()
}

proptest! {
    #[test]
    fn both_loops_make_the_recursive_moves(
        disks in 0..=9u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
    ) {
        let [from, to, spare] = pegs;
        let (mut recursive, mut by_pairs) = (Vec::new(), Vec::new());
        hanoi_recursive::solve(disks, from, to, spare, &mut |step| recursive.push(step));
        solve_by_pairs(disks, from, to, spare, &mut |step| by_pairs.push(step));
        prop_assert_eq!(&moves(disks, pegs), &recursive);
        prop_assert_eq!(&by_pairs, &recursive);
    }
}

#[test]
fn disk_1_takes_the_odd_moves_and_the_even_ones_are_forced() {
    let mut towers = Towers::new(7, A);
    for (number, step) in (1..).zip(moves(7, [A, C, B])) {
        assert_eq!(step.disk == 1, number % 2 == 1);
        if number % 2 == 0 {
            let mut choices = legal_moves(&towers);
            choices.retain(|choice| choice.disk != 1);
            assert_eq!(choices, [step]);
        }
        towers.apply(step).unwrap();
    }
    assert!(towers.all_on(C));
}

#[test]
fn the_direction_depends_on_the_number_of_disks() {
    for disks in 1..=8 {
        let circle = if disks % 2 == 1 { [C, B, A] } else { [B, C, A] };
        let moves = moves(disks, [A, C, B]);
        let landings = moves.iter().filter(|step| step.disk == 1).map(|step| step.to);
        assert!(landings.eq(circle.into_iter().cycle().take(1 << (disks - 1))));
    }
}

#[test]
fn neighbouring_sizes_go_in_opposite_directions() {
    for step in moves(7, [A, C, B]) {
        let goes_left = (step.to.index() + 1) % 3 == step.from.index();
        assert_eq!(goes_left, step.disk % 2 == 1, "{step}");
    }
}

#[test]
fn the_pairs_repeat_every_three_moves() {
    for (disks, pairs) in [(3, [(A, C), (A, B), (B, C)]), (4, [(A, B), (A, C), (B, C)])] {
        for (step, pair) in moves(disks, [A, C, B]).iter().zip(pairs.iter().cycle()) {
            assert_eq!((step.from.min(step.to), step.from.max(step.to)), *pair);
        }
    }
}

#[test]
fn circling_the_wrong_way_is_legal_but_ends_on_b() {
    let mut towers = Towers::new(3, A);
    moves(3, [A, B, C]).into_iter().try_for_each(|step| towers.apply(step)).unwrap();
    assert_eq!(towers.to_string(), "[] [3 2 1] []");
    assert!(legal_moves(&towers).iter().all(|step| step.disk == 1), "no forced move is left");
}

#[test]
fn the_rule_gives_a_bad_hint_off_the_shortest_path() {
    let mut towers = Towers::from_position(&[C, C, B]);
    assert!(legal_moves(&towers).contains(&Move { disk: 1, from: B, to: C }));
    let hint = moves(3, [A, C, B]).into_iter().find(|step| step.disk == 1 && step.from == B);
    towers.apply(hint.unwrap()).unwrap();
    assert_eq!(towers.to_string(), "[1] [] [3 2]");
}

#[test]
#[should_panic(expected = "63 disks at most")]
fn a_tower_too_tall_to_count_is_refused() {
    solve(64, A, C, B, &mut |_| {});
}
