//! Holds the tuned path, byte for byte, to the lessons' moves written out in the plainest way.

use std::io::ErrorKind;

use clap::ValueEnum;
use hanoi_any_position::gather;
use hanoi_bitwise::{big_nth_move, position_after};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use hanoi_writer::{Format, List, write};
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn written(list: &List, format: Format) -> String {
    let (mut bytes, mut reported) = (Vec::new(), 0);
    write(list, format, &mut bytes, &mut |moves| reported = moves).unwrap();
    assert_eq!(BigUint::from(reported), *list.moves());
    String::from_utf8(bytes).unwrap()
}

/// `moves`, which are numbered from `first` and made from `start`.
fn expected(format: Format, start: &[Peg], first: &BigUint, moves: &[Move]) -> String {
    let mut towers = Towers::from_position(start);
    let width = 25 + start.len().to_string().len();
    let mut text = match format {
        Format::Judge => format!("{}\n", moves.len()),
        Format::Table => "| Move | Disk | From | To |\n|---:|---:|---|---|\n".to_owned(),
        Format::Csv => "move,disk,from,to\n".to_owned(),
        Format::States => format!("{:width$}{towers}\n", "Start"),
        _ => String::new(),
    };
    for (index, &step @ Move { disk, from, to }) in moves.iter().enumerate() {
        towers.apply(step).unwrap();
        text += &match format {
            Format::Sentence => format!("{step}\n"),
            Format::Arrow => format!("Disk {disk}: {from} → {to}\n"),
            Format::Inline if index + 1 < moves.len() => format!("{from}→{to}, "),
            Format::Inline => format!("{from}→{to}\n"),
            Format::Judge => format!("{} {}\n", from.index() + 1, to.index() + 1),
            Format::Table => format!("| {} | {disk} | {from} | {to} |\n", first + index),
            Format::States => format!("{step:width$}{towers}\n"),
            Format::Csv => format!("{},{disk},{from},{to}\n", first + index),
            Format::Jsonl => format!("{{\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"),
        };
    }
    text
}

/// Shows only the first difference, where `assert_eq!` would show megabytes.
#[track_caller]
fn assert_same(actual: &str, expected: &str) {
    for (actual, expected) in actual.split(['\n', ',']).zip(expected.split(['\n', ','])) {
        assert_eq!(actual, expected);
    }
    assert!(actual == expected, "{} bytes, and not {}", actual.len(), expected.len());
}

fn part(list: &List, first: &BigUint, length: usize) -> List {
    list.part(&(first.clone()..=first + length - 1u32)).unwrap()
}

fn any_format() -> impl Strategy<Value = Format> {
    select(Format::value_variants())
}

fn any_peg() -> impl Strategy<Value = Peg> {
    select(&Peg::ALL[..])
}

#[test]
fn every_format_matches_the_recursive_lesson_on_both_sides_of_the_block_size() {
    for disks in [0, 1, 2, 3, 12, 13, 14] {
        let mut moves = Vec::new();
        hanoi_recursive::solve(disks, A, C, B, &mut |step| moves.push(step));
        let start = vec![A; disks as usize];
        for &format in Format::value_variants() {
            let text = written(&List::three_pegs(start.clone(), C), format);
            assert_same(&text, &expected(format, &start, &1u32.into(), &moves));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn any_range_between_any_pegs_matches_the_recursive_lesson(
        disks in 13..=15u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
        ends in any::<[Index; 2]>(),
        format in any_format(),
    ) {
        let [from, to, spare] = pegs;
        let mut moves = Vec::new();
        hanoi_recursive::solve(disks, from, to, spare, &mut |step| moves.push(step));
        check_range(&vec![from; disks as usize], to, &moves, ends, format);
    }

    #[test]
    fn any_range_from_any_position_matches_the_any_position_lesson(
        start in prop::collection::vec(any_peg(), 0..=15),
        goal in any_peg(),
        ends in any::<[Index; 2]>(),
        format in any_format(),
    ) {
        let mut moves = Vec::new();
        gather(&start, goal, &mut |step| moves.push(step));
        let whole = written(&List::three_pegs(start.clone(), goal), format);
        assert_same(&whole, &expected(format, &start, &1u32.into(), &moves));
        if !moves.is_empty() {
            check_range(&start, goal, &moves, ends, format);
        }
    }

    #[test]
    fn many_pegs_match_the_four_pegs_lesson(disks in 0..=40u32, pegs in 4..=26u32) {
        let spares: Vec<char> = ('C'..='Z').take(pegs as usize - 2).collect();
        let mut lines = String::new();
        hanoi_four_pegs::solve(disks, 'B', 'A', &spares, &mut |step| {
            lines += &format!("Move disk {} from {} to {}\n", step.disk, step.from, step.to);
        });
        assert_same(&written(&List::many_pegs(disks, pegs, 'B', 'A'), Format::Sentence), &lines);
    }
}

fn check_range(start: &[Peg], goal: Peg, moves: &[Move], ends: [Index; 2], format: Format) {
    let [a, b] = ends.map(|end| end.index(moves.len()));
    let (skipped, wanted) = (&moves[..a.min(b)], &moves[a.min(b)..=a.max(b)]);
    let mut towers = Towers::from_position(start);
    skipped.iter().for_each(|&step| towers.apply(step).unwrap());
    let first = BigUint::from(skipped.len() + 1);
    let list = part(&List::three_pegs(start.to_vec(), goal), &first, wanted.len());
    assert_same(&written(&list, format), &expected(format, &towers.position(), &first, wanted));
}

/// The recursion cannot get this far into a solution, so the bitwise lesson stands in for it.
fn check_deep_range(disks: u32, first: &BigUint, length: usize, formats: &[Format]) {
    let moves: Vec<Move> =
        (0..length).map(|index| big_nth_move(disks, A, C, B, &(first + index))).collect();
    let start = position_after(disks, A, C, B, &(first - 1u32));
    let list = part(&List::three_pegs(vec![A; disks as usize], C), first, length);
    for &format in formats {
        assert_same(&written(&list, format), &expected(format, &start, first, &moves));
    }
}

#[test]
fn a_range_can_begin_and_end_on_either_side_of_a_block_edge() {
    for first in 4095..=4097u32 {
        for last in 8190..=8193 {
            let length = (last + 1 - first) as usize;
            check_deep_range(14, &first.into(), length, &[Format::Inline, Format::Csv]);
        }
    }
}

#[test]
fn disk_numbers_can_have_two_three_and_four_digits() {
    for (disks, length) in [(64, 4200), (101, 4200), (1000, 100)] {
        let middle = BigUint::from(1u32) << (disks - 1);
        check_deep_range(disks, &(middle - 50u32), length, Format::value_variants());
    }
}

#[test]
fn move_numbers_can_gain_a_digit_inside_a_block() {
    for power in [4, 5, 6, 7] {
        let first = BigUint::from(10u32).pow(power) - 4100u32;
        check_deep_range(24, &first, 8200, &[Format::Csv, Format::Table]);
    }
}

#[test]
fn the_last_move_of_the_tallest_tower_needs_no_deep_stack() {
    let list = List::three_pegs(vec![A; 100_000], C);
    assert_eq!(written(&part(&list, list.moves(), 1), Format::Arrow), "Disk 1: B → C\n");
    let middle = BigUint::from(1u32) << 99_999;
    assert_eq!(written(&part(&list, &middle, 2), Format::Inline), "A→C, B→C\n");
}

#[test]
fn a_range_must_lie_within_the_solution() {
    let list = List::three_pegs(vec![A; 3], C);
    for (first, last) in [(0u32, 3u32), (3, 2), (7, 8)] {
        assert!(list.part(&(first.into()..=last.into())).is_none());
    }
}

#[test]
fn an_endless_list_stops_at_the_first_error() {
    for list in [List::three_pegs(vec![A; 1000], C), List::many_pegs(100_000, 4, 'A', 'D')] {
        for &format in Format::value_variants() {
            let mut room = &mut vec![0; 200_000][..];
            let error = write(&list, format, &mut room, &mut |_| {}).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::WriteZero);
        }
    }
}
