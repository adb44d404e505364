//! Makes the mistakes and the changes that the README describes.

use hanoi_lesson::build_and_run;

/// What `examples/try.rs` prints after one edit, or else its error.
fn edited(name: &str, old: &str, new: &str) -> Result<String, String> {
    let source = include_str!("../examples/try.rs");
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/lists-and-strings-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem)
}

#[test]
fn an_empty_list_has_no_first_item() {
    let error = edited("no-base", "numbers.is_empty()", "false").unwrap_err();
    assert!(error.contains("index out of bounds"), "{error}");
}

#[test]
fn stopping_one_place_early_loses_the_last_number() {
    let output = edited("early", "index == numbers.len()", "index == numbers.len() - 1");
    assert!(output.unwrap().contains("By an index: 30\n"));
}

#[test]
fn with_the_first_letter_in_front_nothing_is_reversed() {
    let in_front = "text[..1].to_string() + &reverse(&text[1..])";
    let output = edited("front", "reverse(&text[1..]) + &text[..1]", in_front);
    assert!(output.unwrap().ends_with("Reversed: stressed\n"));
}

#[test]
fn a_million_items_overflow_the_stack() {
    let error = edited("million", "map_or(3,", "map_or(1_000_000,").unwrap_err();
    assert!(error.contains("overflowed its stack"), "{error}");
}

#[test]
fn a_string_cannot_be_cut_inside_a_letter() {
    let error = edited("accent", "stressed", "café").unwrap_err();
    assert!(error.contains("is not a char boundary"), "{error}");
}
