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
    assert!(printed.contains(&format!("count(63) = {}\n", i64::MAX)));
    assert!(printed.contains(&format!("count(64) = {}\n", u64::MAX)));
    assert!(printed.contains("count(65) does not fit"));
}

#[test]
fn the_languages_with_no_limit_print_the_exact_counts() {
    let python = include_str!("../languages/snapshots/overflow.py.txt");
    let javascript = include_str!("../languages/snapshots/overflow.js.txt");
    for disks in 63..=65 {
        let exact = format!("count({disks}) = {}", (1u128 << disks) - 1);
        assert!(python.contains(&exact) && javascript.contains(&exact), "{exact}");
    }
}
