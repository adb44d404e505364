use std::sync::Mutex;

use hanoi_bitwise::nth_move;
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg};
use hanoi_parallel::{by_join, by_number, replay};
use proptest::prelude::*;
use rayon::ThreadPoolBuilder;

fn recursive(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    hanoi_recursive::solve(disks, from, to, spare, &mut |step| moves.push(step));
    moves
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_number_of_threads_makes_the_recursive_moves(
        disks in 0..=15u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
        threads in 1..=9usize,
    ) {
        let [from, to, spare] = pegs;
        let expected = recursive(disks, from, to, spare);
        let move_at = |number| expected[number as usize - 1];
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        prop_assert!(pool.install(|| by_join(disks, from, to, spare)) == expected);
        prop_assert!(pool.install(|| by_number(disks, from, to, spare)) == expected);
        prop_assert!(pool.install(|| replay(disks, from, to, spare, move_at)));
    }
}

#[test]
fn replay_notices_one_wrong_move_anywhere() {
    // The first and last moves, those on each side of a join, and the largest disk's.
    for wrong in [1, 9_999, 10_000, 10_001, 16_384, 30_000, 30_001, 32_767] {
        let move_at = |number| {
            let step = nth_move(15, A, C, B, number);
            if number == wrong { Move { to: step.from.third(step.to), ..step } } else { step }
        };
        assert!(!replay(15, A, C, B, move_at), "move {wrong}");
    }
}

#[test]
fn replay_refuses_legal_moves_that_end_in_the_wrong_place() {
    assert!(!replay(3, A, C, B, |number| nth_move(3, A, B, C, number)));
}

#[test]
fn replay_asks_for_each_move_once() {
    let asked = Mutex::new(Vec::new());
    assert!(replay(15, A, C, B, |number| {
        asked.lock().unwrap().push(number);
        nth_move(15, A, C, B, number)
    }));
    let mut asked = asked.into_inner().unwrap();
    asked.sort();
    assert!(asked.into_iter().eq(1..1 << 15));
}

#[test]
fn thirty_disks_would_fill_eight_gibibytes() {
    assert_eq!(size_of::<Move>(), 8);
    // Each ten disks multiply the memory by 1,024: 8 KiB, 8 MiB, and so 8 GiB.
    let kibibytes = |disks| size_of_val(&by_join(disks, A, C, B)[..]).div_ceil(1024);
    assert_eq!([10, 20].map(kibibytes), [8, 8 * 1024]);
}

#[test]
fn three_disks_split_around_the_fourth_move() {
    let moves = by_join(3, A, C, B);
    assert_eq!(moves[..3], recursive(2, A, B, C));
    assert_eq!(moves[3], Move { disk: 3, from: A, to: C });
    assert_eq!(moves[4..], recursive(2, B, C, A));
}

#[test]
#[should_panic(expected = "too many moves")]
fn a_tower_too_tall_to_count_is_refused() {
    by_join(64, A, C, B);
}
