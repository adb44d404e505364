use std::collections::HashMap;

use hanoi_four_pegs::{Move, Peg, count, counts_by_trying, disks_to_park, solve};
use num_bigint::BigUint;
use proptest::prelude::*;

fn counts(disks: impl IntoIterator<Item = u32>, pegs: u32) -> Vec<u64> {
    disks.into_iter().map(|disks| count(disks, pegs).try_into().unwrap()).collect()
}

/// The moves on four pegs if the first split parks `parked` disks, and the others are the best.
fn cost_of_parking(parked: u32, disks: u32) -> BigUint {
    2u32 * count(parked, 4) + count(disks - parked, 3)
}

/// Breadth-first search over every position: the fewest moves, and how many ways take that few.
fn search(disks: usize, pegs: u8) -> (u32, u64) {
    // Here a position lists each disk's peg from the smallest disk up.
    let mut seen = HashMap::from([(vec![0; disks], 1)]);
    let mut frontier = seen.clone();
    for moves in 0.. {
        if let Some(&ways) = frontier.get(&vec![pegs - 1; disks]) {
            return (moves, ways);
        }
        let mut reached: HashMap<Vec<u8>, u64> = HashMap::new();
        for (position, ways) in frontier {
            for disk in (0..disks).filter(|&disk| !position[..disk].contains(&position[disk])) {
                for to in (0..pegs).filter(|to| !position[..=disk].contains(to)) {
                    let mut next = position.clone();
                    next[disk] = to;
                    if !seen.contains_key(&next) {
                        *reached.entry(next).or_default() += ways;
                    }
                }
            }
        }
        seen.extend(reached.clone());
        frontier = reached;
    }
    unreachable!()
}

/// Replays the solution from the first of `pegs` to the second, and returns its length.
fn replay(disks: u32, pegs: &[Peg]) -> u64 {
    let mut stacks: HashMap<Peg, Vec<u32>> = pegs.iter().map(|&peg| (peg, Vec::new())).collect();
    stacks.insert(pegs[0], (1..=disks).rev().collect());
    let mut total = 0;
    solve(disks, pegs[0], pegs[1], &pegs[2..], &mut |step @ Move { disk, from, to }| {
        assert_ne!(from, to);
        assert_eq!(stacks.get_mut(&from).unwrap().pop(), Some(disk), "{step:?}");
        assert!(stacks[&to].last().is_none_or(|&top| top > disk), "{step:?}");
        stacks.get_mut(&to).unwrap().push(disk);
        total += 1;
    });
    assert_eq!(stacks[&pegs[1]].len(), disks as usize);
    total
}

proptest! {
    #[test]
    fn the_moves_are_legal_and_as_many_as_counted(
        disks in 0..=30u32,
        pegs in (4..=26usize).prop_flat_map(|n| Just(Vec::from_iter(('A'..).take(n))).prop_shuffle()),
    ) {
        prop_assert_eq!(count(disks, pegs.len() as u32), replay(disks, &pegs).into());
    }
}

#[test]
fn the_legend_is_over_in_about_five_hours() {
    let moves = replay(64, &['A', 'D', 'B', 'C']);
    assert_eq!(moves, 18_433);
    assert_eq!(hanoi_text::how_long(moves), "5 hours");
}

#[test]
fn the_counts_are_the_published_ones() {
    assert_eq!(counts(0..=10, 4), [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49]); // OEIS A007664
    assert_eq!(counts(0..=11, 5), [0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39]); // OEIS A007665
    assert_eq!(counts([64], 5), [1_535]);
}

#[test]
fn a_million_disks_on_26_pegs_agree_with_pascals_triangle() {
    // The sizes of the groups for one more peg are the running totals of those before.
    let mut sizes = [1u64; 10];
    for _ in 4..=26 {
        (1..sizes.len()).for_each(|group| sizes[group] += sizes[group - 1]);
    }
    let prices = (0..).zip(sizes).flat_map(|(group, size)| (0..size).map(move |_| 1u64 << group));
    assert_eq!(counts([1_000_000], 26), [prices.take(1_000_000).sum::<u64>()]);
}

#[test]
fn the_groups_agree_with_trying_every_split() {
    for pegs in 3..=9 {
        let by_groups: Vec<BigUint> = (0..=100).map(|disks| count(disks, pegs)).collect();
        assert_eq!(by_groups, counts_by_trying(100, pegs));
    }
}

#[test]
fn the_split_is_the_largest_of_the_best() {
    for pegs in 4..=9 {
        let (all, fewer) = (counts_by_trying(100, pegs), counts_by_trying(100, pegs - 1));
        for n in 1..=100 {
            let best = (0..n).rfind(|&parked| 2u32 * &all[parked] + &fewer[n - parked] == all[n]);
            assert_eq!(Some(disks_to_park(n as u32, pegs) as usize), best);
        }
    }
}

#[test]
fn search_finds_nothing_shorter() {
    for (pegs, most_disks) in [(3, 7), (4, 7), (5, 6), (6, 5)] {
        for disks in 0..=most_disks {
            assert_eq!(count(disks, pegs.into()), search(disks as usize, pegs).0.into());
        }
    }
}

#[test]
fn four_disks_have_22_shortest_solutions() {
    assert_eq!(search(4, 4), (9, 22));
    assert_eq!([1, 2, 3].map(|parked| cost_of_parking(parked, 4)), [9u32, 9, 11].map(Into::into));
}

#[test]
fn three_pegs_park_all_but_one_disk() {
    for disks in 1..=8 {
        assert_eq!(disks_to_park(disks, 3), disks - 1);
        assert_eq!(replay(disks, &['A', 'C', 'B']), (1 << disks) - 1);
    }
}

#[test]
fn parking_half_first_fails_at_nine_disks() {
    for disks in 1..=8 {
        assert_eq!(cost_of_parking(disks / 2, disks), count(disks, 4));
    }
    assert_eq!((cost_of_parking(4, 9), count(9, 4)), (49u32.into(), 41u32.into()));
}

#[test]
fn a_losing_split_outgrows_u64_at_65_disks() {
    let all_fit = |disks| (0..disks).all(|parked| cost_of_parking(parked, disks).bits() <= 64);
    assert!(all_fit(64) && !all_fit(65));
    assert_eq!(counts([65], 4), [19_457]);
}

#[test]
fn more_pegs_than_disks_take_two_moves_a_disk_less_one() {
    for disks in 2..=10 {
        for pegs in [disks + 1, 26] {
            assert_eq!(count(disks, pegs), (2 * disks - 1).into());
        }
    }
}

#[test]
fn the_legend_has_eleven_prices() {
    let mut prices: Vec<_> = (0..64).map(|disks| count(disks + 1, 4) - count(disks, 4)).collect();
    prices.dedup();
    assert_eq!(prices.len(), 11);
}

#[test]
fn eleven_disks_start_a_new_group() {
    assert_eq!(counts([11], 4), [49 + 16]);
}

#[test]
fn five_disks_do_best_to_park_three() {
    assert_eq!((cost_of_parking(3, 5), count(5, 4)), (13u32.into(), 13u32.into()));
}

#[test]
fn four_pegs_grow_as_the_lesson_states() {
    for disks in (10..=2000).step_by(10) {
        let n = f64::from(disks);
        let moves: f64 = count(disks, 4).to_string().parse().unwrap();
        let ratio = moves / (n.sqrt() * (2.0 * n).sqrt().exp2());
        assert!((0.5..1.5).contains(&ratio), "{disks} disks: {ratio}");
    }
}
