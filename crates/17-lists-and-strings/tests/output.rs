use hanoi_lists_and_strings::demo::LESSON;

#[test]
fn output() {
    for size in [3, 4, 1, 0, 1_000] {
        insta::assert_snapshot!(format!("size_{size}"), LESSON.output(size));
    }
}

#[test]
fn the_short_example() {
    let printed = LESSON.try_output(env!("CARGO_TARGET_TMPDIR"));
    insta::assert_snapshot!("try", printed);
    let answers: Vec<_> = printed.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    assert_eq!(answers, ["60", "60", "60", "3", "desserts"]);
}

#[test]
fn every_size_fits_the_screen() {
    assert!(LESSON.output(3).lines().count() <= 20);
    for size in (0..=10).chain([1_000]) {
        let output = LESSON.output(size);
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
    }
}
