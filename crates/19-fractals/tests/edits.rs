//! Runs the two programs, and makes the mistakes and the changes that the README describes.

use hanoi_fractals::{koch, triangle};
use hanoi_lesson::build_and_run;

const TRIANGLE: &str = include_str!("../examples/try.rs");
const KOCH: &str = include_str!("../examples/koch.rs");

/// What `source` prints after one edit.
fn edited(source: &str, name: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/fractals-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem).unwrap()
}

/// Each line of an SVG path: how far right, and how far down.
fn lines(svg: &str) -> Vec<(f64, f64)> {
    let pairs = svg.lines().filter_map(|line| line.strip_prefix("l ")?.split_once(' '));
    pairs.map(|(right, down)| (right.parse().unwrap(), down.parse().unwrap())).collect()
}

fn end(svg: &str) -> (f64, f64) {
    let (right, down) = lines(svg).iter().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
    (right.round(), down.round())
}

#[test]
fn the_programs_agree_with_the_library() {
    let rows = String::from_iter(triangle(3).iter().map(|row| format!("{}\n", row.trim_end())));
    assert_eq!(edited(TRIANGLE, "triangle", "", ""), rows + "Stars: 27\n");
    let mut printed = lines(&edited(KOCH, "koch", "", "")).into_iter();
    koch(2, 540.0, 0.0, &mut |right, down| {
        let line = printed.next().unwrap();
        assert!((line.0 - right).hypot(line.1 - down) < 0.001);
    });
    assert_eq!(printed.next(), None);
}

#[test]
fn with_no_gap_on_the_right_the_copies_run_together() {
    let output = edited(TRIANGLE, "ragged", "{gap}{row}{gap}", "{gap}{row}");
    assert!(output.contains("\n   *    *\n"), "{output}");
}

#[test]
fn with_two_copies_on_top_the_picture_is_a_full_square() {
    let output = edited(TRIANGLE, "square", "{gap}{row}{gap}", "{row} {row}");
    assert_eq!(output, "* * * * * * * *\n".repeat(8) + "Stars: 64\n");
}

#[test]
fn a_turn_that_forgets_the_angle_repeats_one_bump() {
    let bumps = lines(&edited(KOCH, "no-angle", "angle + turn", "turn"));
    assert_eq!(bumps, bumps[..4].repeat(4));
}

#[test]
fn three_curves_close_into_a_snowflake() {
    let call = "koch(depth, 540.0, 0.0);";
    let more = format!("{call} koch(depth, 540.0, 120.0); koch(depth, 540.0, 240.0);");
    let svg = edited(KOCH, "snowflake", call, &more);
    assert_eq!((lines(&svg).len(), end(&svg)), (48, (0.0, 0.0)));
}
