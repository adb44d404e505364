use hanoi_counting::demo::LESSON;

#[test]
fn output() {
    for disks in [3, 4, 1, 0, 64, 100_000] {
        insta::assert_snapshot!(format!("{disks}_disks"), LESSON.output(disks));
    }
}

#[test]
fn the_short_example() {
    let printed = LESSON.try_output(env!("CARGO_TARGET_TMPDIR"));
    insta::assert_snapshot!("try", printed);
    let moves = printed.strip_suffix("Total moves: 7\nM(3) = 7\n").unwrap();
    assert!(hanoi_recursive::demo::LESSON.output(3).starts_with(&format!("{moves}Total")));
}
