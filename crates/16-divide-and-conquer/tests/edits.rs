//! Makes the mistakes and the changes that the README describes.

use hanoi_lesson::build_and_run;

const SOURCE: &str = include_str!("../examples/try.rs");

#[test]
fn with_no_base_case_for_one_item_the_stack_overflows() {
    let source = SOURCE.replace("items.len() <= 1", "items.is_empty()");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/divide-and-conquer-endless");
    assert!(build_and_run(&source, &[], stem).unwrap_err().contains("overflowed its stack"));
}

#[test]
fn splitting_off_one_item_still_sorts_but_slowly() {
    let source = SOURCE
        .replace("split_at(items.len() / 2)", "split_at(1)")
        .replace("if left[0]", r#"print!("?"); if left[0]"#)
        .replace("[4, 2, 3, 1]", "Vec::from_iter((1..=64).rev())");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/divide-and-conquer-uneven");
    let expected = format!("{}{:?}\n", "?".repeat(2_016), Vec::from_iter(1..=64));
    assert_eq!(build_and_run(&source, &[], stem).unwrap(), expected);
}
