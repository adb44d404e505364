use hanoi_any_position::demo::LESSON;
use hanoi_core::Peg::{A, B, C};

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
    hanoi_any_position::gather(&[A, C, B], C, &mut |step| {
        assert!(moves.next().unwrap().contains(&step.to_string()))
    });
    assert_eq!(moves.next(), None);
    assert!(printed.starts_with(&format!("Distance: {}\n", printed.matches("Move").count())));
}
