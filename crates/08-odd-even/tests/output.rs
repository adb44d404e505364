use hanoi_core::Peg::{A, B, C};
use hanoi_odd_even::demo::LESSON;

#[test]
fn output() {
    for disks in [3, 4, 1, 0] {
        insta::assert_snapshot!(format!("{disks}_disks"), LESSON.output(disks));
    }
}

#[test]
fn the_short_example() {
    let printed = LESSON.try_output(env!("CARGO_TARGET_TMPDIR"));
    insta::assert_snapshot!("try", printed);
    let mut moves = printed.lines().filter(|line| line.contains("Move disk"));
    LESSON.technique.unwrap()(3, &mut |step| {
        assert!(moves.next().unwrap().contains(&step.to_string()))
    });
    assert_eq!(moves.next(), None);
}

#[test]
fn the_short_example_ends_on_b_if_it_goes_the_other_way() {
    let source = include_str!("../examples/try.rs").replace("disks % 2 == 1", "disks % 2 == 0");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/odd-even-reversed");
    let mut to_b = String::new();
    hanoi_recursive::solve(3, A, B, C, &mut |step| to_b += &format!("{step}\n"));
    assert_eq!(hanoi_lesson::build_and_run(&source, &[], stem), Ok(to_b));
}
