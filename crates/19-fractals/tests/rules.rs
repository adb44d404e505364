use std::collections::{BTreeMap, BTreeSet};

use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{Move, Towers};
use hanoi_fractals::{koch, positions, triangle};

/// A row and a column.
type Place = (usize, usize);

fn stars(depth: u32) -> BTreeSet<Place> {
    let rows = triangle(depth);
    let in_row = |row: usize| rows[row].match_indices('*').map(move |(column, _)| (row, column));
    (0..rows.len()).flat_map(in_row).collect()
}

fn places(disks: u32) -> BTreeMap<Vec<Peg>, Place> {
    let stars = positions(disks, A, B, C).into_iter();
    stars.map(|star| (star.position, (star.row, star.column))).collect()
}

/// Tries every move, and keeps those that the rules allow.
fn one_move_from(position: &[Peg]) -> Vec<Vec<Peg>> {
    let mut reached = Vec::new();
    for (from, to) in [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)] {
        let mut towers = Towers::from_position(position);
        if towers.top(from).is_some_and(|disk| towers.apply(Move { disk, from, to }).is_ok()) {
            reached.push(towers.position());
        }
    }
    reached
}

#[test]
fn the_triangle_is_the_graph_of_the_puzzles_positions() {
    let touch =
        |a: Place, b: Place| matches!((a.0.abs_diff(b.0), a.1.abs_diff(b.1)), (0, 2) | (1, 1));
    for disks in 0..=6 {
        let (stars, places) = (stars(disks), places(disks));
        // Each position has a star of its own, and no star is left over.
        assert_eq!([stars.len(), places.len()], [3usize.pow(disks); 2]);
        assert_eq!(BTreeSet::from_iter(places.values().copied()), stars);
        // Two stars touch exactly when their positions are one legal move apart.
        for (position, &place) in &places {
            let by_rules = BTreeSet::from_iter(one_move_from(position).iter().map(|it| places[it]));
            assert_eq!(by_rules, stars.iter().copied().filter(|&it| touch(place, it)).collect());
        }
    }
}

#[test]
fn the_solution_goes_straight_down_the_right_side() {
    for disks in 0..=6 {
        let (places, mut towers) = (places(disks), Towers::new(disks, A));
        let mut path = vec![places[&towers.position()]];
        hanoi_recursive::solve(disks, A, C, B, &mut |step| {
            towers.apply(step).unwrap();
            path.push(places[&towers.position()]);
        });
        let rows = 2usize.pow(disks);
        assert_eq!(path, Vec::from_iter((0..rows).map(|row| (row, rows - 1 + row))));
    }
}

#[test]
fn the_stars_are_the_odd_numbers_of_pascals_triangle() {
    for depth in 0..=6 {
        let (rows, mut numbers, mut odd) = (2usize.pow(depth), vec![1u64], BTreeSet::new());
        for row in 0..rows {
            let indexes = (0..=row).filter(|&index| numbers[index] % 2 == 1);
            odd.extend(indexes.map(|index| (row, rows - 1 - row + 2 * index)));
            let padded = [&[0], &numbers[..], &[0]].concat();
            numbers = padded.windows(2).map(|pair| pair[0] + pair[1]).collect();
        }
        assert_eq!(stars(depth), odd);
        assert!(triangle(depth).iter().all(|row| row.len() == 2 * rows - 1));
    }
}

/// The turns also follow a rule with no recursion: after line k, the pen turns
/// 60 degrees left if k ends in an even number of binary zeros, and else 120 degrees right.
#[test]
fn kochs_curve_has_the_right_lines_turns_and_end() {
    for depth in 0..=6 {
        let mut lines = Vec::new();
        koch(depth, 1.0, 0.0, &mut |right, down| lines.push((right, down)));
        assert_eq!(lines.len(), 4usize.pow(depth));
        let (length, mut angle) = (3f64.powi(-(depth as i32)), 0f64);
        let mut end = (0.0, 0.0);
        for (k, (right, down)) in (1u32..).zip(lines) {
            let (sin, cos) = angle.to_radians().sin_cos();
            assert!((right - length * cos).hypot(down - length * sin) < 1e-9);
            angle += if k.trailing_zeros() % 2 == 0 { -60.0 } else { 120.0 };
            end = (end.0 + right, end.1 + down);
        }
        assert!((end.0 - 1.0).hypot(end.1) < 1e-9);
    }
}
