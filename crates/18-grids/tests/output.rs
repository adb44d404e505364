use hanoi_grids::demo::LESSON;

#[test]
fn output() {
    for size in [5, 3, 1, 0] {
        insta::assert_snapshot!(format!("size_{size}"), LESSON.output(size));
    }
}

#[test]
fn the_example_needs_only_std() {
    insta::assert_snapshot!("try", LESSON.try_output(env!("CARGO_TARGET_TMPDIR")));
}

#[test]
fn every_size_fits_the_screen() {
    assert!(LESSON.output(3).lines().count() <= 20);
    for size in 0..=100 {
        let output = LESSON.output(size);
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
    }
}
