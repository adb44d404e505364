use hanoi_bitwise::{big_nth_move, gray_code, moves, nth_move, position_after};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use num_bigint::BigUint;
use proptest::prelude::*;

proptest! {
    #[test]
    fn the_moves_are_legal_and_finish_in_the_fewest(
        disks in 0..=10u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
    ) {
        let [from, to, spare] = pegs;
        let made: Vec<_> = moves(disks, from, to, spare).collect();
        let mut towers = Towers::new(disks, from);
        for &step in &made {
            prop_assert_eq!(towers.apply(step), Ok(()), "{}", step);
        }
        prop_assert!(towers.all_on(to));
        prop_assert_eq!(made.len(), (1 << disks) - 1);
    }
}

proptest! {
    #[test]
    fn the_formula_and_the_walk_agree_on_64_disks(number in 1..=u64::MAX, shift in 0..64u32) {
        let number = u64::max(number << shift, 1);
        prop_assert_eq!(nth_move(64, A, C, B, number), big_nth_move(64, A, C, B, &number.into()));
    }

    #[test]
    fn a_move_of_a_huge_tower_leads_from_one_position_to_the_next(bytes: [u8; 32]) {
        let before = BigUint::from_bytes_le(&bytes);
        let number = &before + 1u32;
        let mut towers = Towers::from_position(&position_after(257, A, C, B, &before));
        prop_assert_eq!(towers.apply(big_nth_move(257, A, C, B, &number)), Ok(()));
        prop_assert_eq!(towers.position(), position_after(257, A, C, B, &number));
    }
}

#[test]
fn positions_match_a_replay() {
    let mut towers = Towers::new(6, A);
    for (number, step) in (1u32..).zip(moves(6, A, C, B)) {
        towers.apply(step).unwrap();
        assert_eq!(position_after(6, A, C, B, &number.into()), towers.position());
    }
}

#[test]
fn the_ends_of_64_disks_do_not_overflow() {
    assert_eq!(nth_move(64, A, C, B, 1 << 63), Move { disk: 64, from: A, to: C });
    assert_eq!(nth_move(64, A, C, B, u64::MAX), Move { disk: 1, from: B, to: C });
    assert_eq!(moves(64, A, C, B).next(), Some(Move { disk: 1, from: A, to: B }));
    let overflows = |number: u64| (number | (number - 1)).checked_add(1).is_none();
    assert!((0..64).all(|zeros| overflows(u64::MAX << zeros)) && !overflows((1 << 63) - 1));
}

#[test]
fn the_gray_code_flips_the_bit_of_the_disk_that_moves() {
    assert_eq!((0..8).map(gray_code).collect::<Vec<_>>(), [0, 1, 3, 2, 6, 7, 5, 4]); // OEIS A003188
    for (number, step) in (1..).zip(moves(10, A, C, B)) {
        assert_eq!(gray_code(number) ^ gray_code(number - 1), 1 << (step.disk - 1));
    }
}

#[test]
fn the_worked_examples_are_right() {
    let disks: Vec<_> = moves(4, A, C, B).take(8).map(|step| step.disk).collect();
    assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4]); // OEIS A001511
    assert_eq!(nth_move(3, A, C, B, 6), Move { disk: 2, from: B, to: C });
    assert_eq!(nth_move(4, A, C, B, 12), Move { disk: 3, from: B, to: C });
    assert_eq!(position_after(3, A, C, B, &5u32.into()), [C, B, A]);
    assert_eq!(nth_move(10, A, C, B, 1000).disk, 4);
}

#[test]
#[should_panic(expected = "3 disks have no move 8")]
fn there_is_no_move_past_the_last() {
    nth_move(3, A, C, B, 8);
}

#[test]
fn the_operations_on_six() {
    let k = 0b110u64;
    assert_eq!((k.trailing_zeros(), k - 1, k & (k - 1), k | (k - 1)), (1, 0b101, 4, 7));
}

#[test]
fn each_move_of_disk_d_adds_two_to_the_d_to_its_peg() {
    assert_eq!([1, 2, 3, 4].map(|disk| 2usize.pow(disk) % 3), [2, 1, 2, 1]);
    for step in moves(5, A, C, B) {
        assert_eq!(step.to.index(), (step.from.index() + 2usize.pow(step.disk)) % 3);
    }
}
