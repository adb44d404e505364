//! Makes the mistakes and the changes that the README describes.

use hanoi_lesson::build_and_run;

/// What `examples/try.rs` prints after some edits, or else its error.
fn edited(name: &str, edits: &[(&str, &str)]) -> Result<String, String> {
    let mut source = include_str!("../examples/try.rs").to_owned();
    for (old, new) in edits {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    build_and_run(&source, &[], &format!("{}/grids-{name}", env!("CARGO_TARGET_TMPDIR")))
}

#[test]
fn with_no_mark_the_stack_overflows() {
    let error = edited("no-mark", &[("= 'o';", "= '.';")]).unwrap_err();
    assert!(error.contains("overflowed its stack"));
}

#[test]
fn with_no_test_for_the_left_edge_it_panics() {
    let error = edited("no-edge", &[("column < 0 || ", "")]).unwrap_err();
    assert!(error.contains("index out of bounds"));
}

#[test]
fn fourteen_squares_take_57_calls() {
    let head = "column: i32) -> u32 {";
    let output = edited("calls", &[(head, &format!(r#"{head} print!("?");"#))]).unwrap();
    assert!(output.starts_with(&format!("{}Squares filled: 14\n", "?".repeat(57))));
}

#[test]
fn trying_down_first_goes_straight_out() {
    let (right, down) = ("escape(grid, row, column + 1)", "escape(grid, row + 1, column)");
    let (first, second) = (format!("= {right}"), format!("|| {down}"));
    let edits = [(&*first, &*format!("= {down}")), (&*second, &*format!("|| {right}"))];
    let output = edited("down-first", &edits).unwrap();
    assert!(output.ends_with("out:\n*....#.\n*#.#.#.\n*#.####\n*..#...\n*###.#.\n"));
}

#[test]
fn with_the_exit_closed_every_square_that_can_be_reached_is_a_dead_end() {
    let output = edited("closed", &[(r#"".###.#.""#, r#####""####.#.""#####)]).unwrap();
    let (filled, searched) = output.split_once("No way out:\n").unwrap();
    assert_eq!(filled.replace('o', "x"), format!("Squares filled: 13\n{searched}"));
}

#[test]
fn filling_from_every_square_counts_three_rooms() {
    let count = r#"fn main() {
        let (mut grid, mut rooms) = (maze(5), 0);
        for row in 0..5 { for column in 0..7 {
            if fill(&mut grid, row, column) > 0 { rooms += 1; }
        } }
        println!("Rooms: {rooms}");"#;
    assert!(edited("rooms", &[("fn main() {", count)]).unwrap().starts_with("Rooms: 3\n"));
}
