use hanoi_call_tree::demo::LESSON;

#[test]
fn output() {
    for disks in [3, 4, 1, 0] {
        insta::assert_snapshot!(format!("{disks}_disks"), LESSON.output(disks));
    }
}

#[test]
fn the_example_needs_only_std() {
    insta::assert_snapshot!("try", LESSON.try_output(env!("CARGO_TARGET_TMPDIR")));
}

#[test]
fn every_size_fits_the_screen() {
    assert!(LESSON.output(3).lines().count() <= 20);
    for disks in 0..=12 {
        let output = LESSON.output(disks);
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
    }
}
