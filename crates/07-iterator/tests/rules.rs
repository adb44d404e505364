use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use hanoi_iterator::{moves, nested_moves};
use proptest::prelude::*;

proptest! {
    #[test]
    fn both_iterators_are_legal_and_finish_in_the_fewest(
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
        prop_assert!(nested_moves(disks, from, to, spare).eq(made));
    }
}

#[test]
fn ten_disks_give_the_published_answers() {
    let numbers = |disk| -> Vec<u32> {
        let numbered = (1..).zip(moves(10, A, C, B));
        numbered.filter(|(_, step)| step.disk == disk).map(|(number, _)| number).collect()
    };
    assert_eq!(moves(10, A, C, B).count(), 1023);
    assert_eq!(numbers(1), (1..=1023).step_by(2).collect::<Vec<_>>());
    assert_eq!((numbers(1).len(), numbers(10)), (512, vec![512]));
}

#[test]
fn find_leaves_the_second_half_unmade() {
    let mut rest = moves(10, A, C, B);
    assert_eq!(rest.find(|step| step.disk == 10), Some(Move { disk: 10, from: A, to: C }));
    assert_eq!(rest.count(), 1023 - 512);
}

#[test]
fn both_start_a_tower_that_nobody_could_finish() {
    let disks: Vec<_> = moves(64, A, C, B).take(5).map(|step| step.disk).collect();
    assert_eq!(disks, [1, 2, 1, 3, 1]);
    assert!(nested_moves(64, A, C, B).take(5).eq(moves(64, A, C, B).take(5)));
}

#[test]
fn a_range_is_an_iterator() {
    let mut range = 1..4;
    assert_eq!([(); 4].map(|()| range.next()), [Some(1), Some(2), Some(3), None]);
}
