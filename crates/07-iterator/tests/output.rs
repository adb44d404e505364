use hanoi_iterator::demo::LESSON;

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
    assert!(printed.ends_with("starts with disks 1 and 2\n"));
}
