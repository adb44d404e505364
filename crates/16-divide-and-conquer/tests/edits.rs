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
        .replace("items.len() / 2", "1")
        .replace("if left[i]", r#"print!("?"); if left[i]"#)
        .replace("map_or(8", "map_or(64")
        .replace("number * 37 % 100", "65 - number");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/divide-and-conquer-uneven");
    let output = build_and_run(&source, &[], stem).unwrap();
    assert!(output.contains(&format!("After: {:?}\n", Vec::from_iter(1..=64))));
    assert_eq!(output.matches('?').count(), 2_016);
}

#[test]
fn adding_up_by_halves_makes_about_two_calls_for_each_item() {
    fn calls(items: usize) -> usize {
        if items == 1 { 1 } else { 1 + calls(items / 2) + calls(items - items / 2) }
    }
    assert_eq!(calls(1_024), 2_047);
}
