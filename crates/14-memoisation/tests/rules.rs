use std::collections::{HashMap, HashSet};

use hanoi_call_tree::{build, walk};
use hanoi_core::Peg::{self, A, B, C};
use hanoi_memoisation::demo::LESSON;
use hanoi_memoisation::{Memo, count, count_memo, fibonacci, fibonacci_memo};

fn memo_of(disks: u32) -> Memo {
    let mut memo = Memo::new();
    count_memo(disks, A, C, B, &mut memo);
    memo
}

#[test]
fn every_count_is_one_less_than_a_power_of_two() {
    for disks in 0..=12 {
        assert_eq!(count(disks, A, C, B), (1 << disks) - 1);
    }
    for ((disks, _, _), moves) in memo_of(64) {
        assert_eq!(u128::from(moves), (1 << disks) - 1);
    }
    assert_eq!(count_memo(64, A, C, B, &mut Memo::new()), u64::MAX);
}

#[test]
fn there_are_3n_different_calls_and_each_level_goes_one_way_round() {
    for disks in 1..=64 {
        let memo = memo_of(disks);
        assert_eq!(memo.len(), 3 * disks as usize);
        for depth in 0..=disks {
            let level = memo.keys().filter(|key| key.0 == disks - depth);
            let turns: Vec<_> =
                level.map(|(_, from, to)| (to.index() + 3 - from.index()) % 3).collect();
            assert_eq!(turns, vec![2 - depth as usize % 2; (depth as usize + 1).min(3)]);
        }
    }
}

#[test]
fn the_memo_holds_the_calls_of_the_call_tree() {
    let mut branches = HashSet::new();
    walk(&build(8, A, C, B), &mut |step| _ = branches.insert((step.disk, step.from, step.to)));
    assert_eq!(branches, memo_of(8).into_keys().filter(|key| key.0 > 0).collect());
}

#[test]
fn the_fibonacci_numbers_agree_with_a_loop_and_with_the_published_ones() {
    let (mut this, mut next) = (0u128, 1u128);
    for n in 0..=93 {
        assert_eq!(u128::from(fibonacci_memo(n, &mut HashMap::new())), this);
        (this, next) = (next, this + next);
    }
    assert!(u64::try_from(this).is_err(), "number 94 does not fit");
    // OEIS A000045.
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 10, 30].map(fibonacci), [0, 1, 1, 2, 3, 5, 8, 55, 832_040]);
}

#[test]
fn the_output_has_the_counts_for_64_disks() {
    let output =
        LESSON.output(64).split_whitespace().collect::<Vec<_>>().join(" ").replace(',', "");
    assert!(
        output.starts_with(&format!("count(64 A C B) = {}; answers in the memo: 192", u64::MAX))
    );
    // The 64 levels of branches have 1, 2 and then 3 different calls each.
    let row = format!("n = 64 {} {}", (1u128 << 65) - 1, 1 + 2 * (1 + 2 + 62 * 3));
    assert!(output.contains(&row), "{output}");
}

#[test]
fn a_key_without_the_pegs_miscounts_the_moves_that_end_on_c() {
    fn onto_c(disks: u32, from: Peg, to: Peg, memo: &mut HashMap<u32, u32>) -> u32 {
        if let Some(&known) = memo.get(&disks) {
            return known;
        }
        let before = onto_c(disks - 1, from, from.third(to), memo);
        let moves = before + u32::from(to == C) + onto_c(disks - 1, from.third(to), to, memo);
        memo.insert(disks, moves);
        moves
    }
    let mut right = 0;
    walk(&build(3, A, C, B), &mut |step| right += u32::from(step.to == C));
    assert_eq!((right, onto_c(3, A, C, &mut HashMap::from([(0, 0)]))), (4, 5));
}
