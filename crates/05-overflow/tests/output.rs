use hanoi_overflow::demo::LESSON;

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
    assert!(printed.contains(&format!("8 disks take {} moves: 11111111", u8::MAX)));
    assert!(printed.contains("9 disks take too many"));
}
