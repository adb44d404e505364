use std::collections::HashMap;

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use hanoi_counting::demo::LESSON;
use hanoi_counting::{by_formula, by_recurrence};
use hanoi_text::{how_long, with_commas};
use proptest::prelude::*;

proptest! {
    #[test]
    fn the_recurrence_and_the_formula_agree(disks in 0..=1000u32) {
        prop_assert_eq!(by_recurrence(disks), by_formula(disks));
    }
}

#[test]
fn the_count_is_that_of_the_real_moves() {
    for disks in 0..=12 {
        let mut made = 0u32;
        hanoi_recursive::solve(disks, A, C, B, &mut |_| made += 1);
        assert_eq!(by_recurrence(disks), made.into());
    }
}

/// Tries every sequence of legal moves, shortest first. Returns the length of the first to
/// finish, and how many of that length do.
fn search(disks: u32) -> (u32, u64) {
    let goal = Towers::new(disks, C);
    let mut routes_to = HashMap::from([(Towers::new(disks, A), 1u64)]);
    let mut length = 0;
    while !routes_to.contains_key(&goal) {
        let mut further = HashMap::new();
        for (towers, routes) in &routes_to {
            for next in after_one_move(towers) {
                let total: &mut u64 = further.entry(next).or_default();
                *total = total.saturating_add(*routes);
            }
        }
        routes_to = further;
        length += 1;
    }
    (length, routes_to[&goal])
}

fn after_one_move(towers: &Towers) -> impl Iterator<Item = Towers> {
    let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    pairs.filter_map(|(from, to)| {
        let mut next = towers.clone();
        next.apply(Move { disk: towers.top(from)?, from, to }).ok()?;
        Some(next)
    })
}

#[test]
fn nothing_is_shorter_and_nothing_else_is_as_short() {
    for disks in 0..=5 {
        let (fewest, solutions) = search(disks);
        assert_eq!(by_formula(disks), fewest.into());
        assert_eq!(solutions, 1);
    }
}

#[test]
fn the_table_has_the_published_values() {
    let output = LESSON.output(0);
    let rows: Vec<String> =
        output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    // OEIS A000225.
    for row in [
        "1 1 1 second",
        "2 3 3 seconds",
        "3 7 7 seconds",
        "4 15 15 seconds",
        "5 31 31 seconds",
        "6 63 1 minute",
        "7 127 2 minutes",
        "8 255 4 minutes",
        "10 1,023 17 minutes",
        "20 1,048,575 12 days",
        "64 18,446,744,073,709,551,615 585 billion years",
    ] {
        assert!(rows.contains(&row.to_owned()), "no row {row:?} in\n{output}");
    }
}

#[test]
fn a_long_count_is_shown_by_its_ends() {
    let last_six = (0..100_000).fold(1, |power, _| power * 2 % 1_000_000) - 1;
    let log10 = 100_000.0 * std::f64::consts::LOG10_2;
    let first_six = 10f64.powf(log10.fract() + 5.0).floor();
    let shown = format!("{first_six}...{last_six} ({} digits)", with_commas(log10.ceil()));
    assert!(LESSON.output(100_000).contains(&shown), "{shown}");
}

#[test]
fn every_size_fits_the_screen() {
    for disks in (0..=130).chain([1_000, 1_001, 100_000]) {
        let output = LESSON.output(disks);
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
        assert_eq!(output.contains(&format!("M({disks})")), disks <= 1_000);
    }
}

#[test]
fn a_faster_mover_gains_only_thirty_disks() {
    let at_a_billion_a_second = |disks| how_long(by_formula(disks) / 1_000_000_000u32);
    assert_eq!(at_a_billion_a_second(64), "585 years");
    assert_eq!(at_a_billion_a_second(30), how_long(by_formula(1)));
}

#[test]
fn a_day_is_enough_for_sixteen_disks() {
    let tallest = (0..).take_while(|&disks| by_formula(disks) <= 86_400u32.into()).last();
    assert_eq!((how_long(86_400).as_str(), tallest), ("1 day", Some(16)));
    assert_eq!([by_formula(16), by_formula(17)], [65_535u32.into(), 131_071u32.into()]);
}

#[test]
fn the_count_plus_one_doubles_with_each_disk() {
    for disks in 1..=64 {
        assert_eq!(by_recurrence(disks) + 1u32, (by_recurrence(disks - 1) + 1u32) * 2u32);
    }
}

#[test]
fn moving_only_between_neighbours_triples_and_adds_two() {
    fn end_to_end(disks: u32, from: Peg, to: Peg, towers: &mut Towers) -> u32 {
        if disks == 0 {
            return 0;
        }
        let mut made = end_to_end(disks - 1, from, to, towers);
        towers.apply(Move { disk: disks, from, to: B }).unwrap();
        made += end_to_end(disks - 1, to, from, towers);
        towers.apply(Move { disk: disks, from: B, to }).unwrap();
        made + 2 + end_to_end(disks - 1, from, to, towers)
    }
    let counts = [0, 1, 2, 3, 4].map(|disks| end_to_end(disks, A, C, &mut Towers::new(disks, A)));
    assert_eq!(counts, [0, 2, 8, 26, 80]); // OEIS A024023.
}
