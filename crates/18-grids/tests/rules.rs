use std::collections::BTreeSet;

use hanoi_grids::demo::maze;
use hanoi_grids::{Grid, Square, escape, fill};
use hanoi_lesson::build_and_run;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn squares_with(grid: &Grid, signs: &str) -> BTreeSet<Square> {
    let rows = (0..).zip(grid);
    let all = rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &sign)| ((y, x), sign)));
    all.filter(|&(_, sign)| signs.contains(sign)).map(|(square, _)| square).collect()
}

/// With no recursion: the set grows until no square of `open` touches it.
fn connected(open: &BTreeSet<Square>, start: Square) -> BTreeSet<Square> {
    let touch = |a: &Square, b: &Square| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
    let mut found = BTreeSet::from_iter(open.get(&start).copied());
    while let Some(&next) = open.difference(&found).find(|a| found.iter().any(|b| touch(a, b))) {
        found.insert(next);
    }
    found
}

/// Their rows may differ in length.
fn grids() -> impl Strategy<Value = Grid> {
    vec(vec(select(&['.', '.', '#'][..]), 3..7), 1..7)
}

proptest! {
    #[test]
    fn a_fill_marks_each_connected_square_once(mut grid in grids(), start in (-1..7, -1..7)) {
        let expected = connected(&squares_with(&grid, "."), start);
        let mut visited = Vec::new();
        fill(&mut grid, start, &mut |square| visited.push(square));
        visited.sort();
        prop_assert_eq!(&squares_with(&grid, "o"), &expected);
        prop_assert_eq!(visited, Vec::from_iter(expected));
    }

    #[test]
    fn a_path_is_marked_exactly_when_there_is_a_way_out(mut grid in grids()) {
        let last_row = grid.len() as i32 - 1;
        let gets_out = |squares: &BTreeSet<Square>| squares.iter().any(|it| it.0 == last_row);
        let reachable = connected(&squares_with(&grid, "."), (0, 0));
        let found = escape(&mut grid, (0, 0));
        let (path, tried) = (squares_with(&grid, "*"), squares_with(&grid, "*x"));
        prop_assert_eq!((found, gets_out(&path)), (gets_out(&reachable), found));
        prop_assert_eq!(connected(&path, (0, 0)), path);
        prop_assert!(tried.is_subset(&reachable) && (found || tried == reachable));
    }
}

#[test]
fn the_search_stops_at_its_first_answer() {
    let mut grid = maze(5);
    assert!(escape(&mut grid, (0, 0)));
    assert_eq!(["*", "x"].map(|sign| squares_with(&grid, sign).len()), [9, 3]);
    assert_eq!([grid[1][0], grid[2][0]], ['.', '.'], "the short way is never tried");
}

#[test]
fn the_short_program_agrees_with_the_library() {
    let (mut filled, mut searched, mut count) = (maze(5), maze(5), 0);
    fill(&mut filled, (0, 0), &mut |_| count += 1);
    escape(&mut searched, (0, 0));
    let text = |grid: Grid| String::from_iter(grid.join(&'\n'));
    let expected =
        format!("Squares filled: {count}\n{}\nA way out:\n{}\n", text(filled), text(searched));
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/grids-agrees");
    assert_eq!(build_and_run(include_str!("../examples/try.rs"), &[], stem), Ok(expected));
}
