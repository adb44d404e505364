//! Edits the lesson's real code: to count its calls, and to make the README's changes.

use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::build_and_run;

/// What `examples/try.rs` prints after one edit, or else its error.
fn edited(name: &str, old: &str, new: &str) -> Result<String, String> {
    let source = include_str!("../examples/try.rs");
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/backtracking-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem)
}

/// What `src/queens.rs` prints after one edit. It prints each solution for `n` queens.
fn edited_queens(n: usize, old: &str, new: &str) -> String {
    let source = include_str!("../src/queens.rs").replace(old, new);
    let main = format!(r#"fn main() {{ queens({n}, &mut Vec::new(), &mut |_| print!("Q")) }}"#);
    let stem = format!("{}/backtracking-queens-{n}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&(source + &main), &[], &stem).unwrap()
}

#[test]
fn with_no_undo_there_is_only_one_order() {
    let output = edited("no-undo", "order.pop();", "").unwrap();
    assert!(output.ends_with("Permutations:\n[1, 2, 3]\n"));
}

#[test]
fn two_orders_have_no_item_in_its_own_place() {
    let test = "!order.contains(&item)";
    let output = edited("pruned", test, &format!("{test} && item != order.len() + 1"));
    assert!(output.unwrap().ends_with("Permutations:\n[2, 3, 1]\n[3, 1, 2]\n"));
}

#[test]
fn pruning_saves_most_of_the_calls_for_eight_queens() {
    let test = "if placed.len() == n";
    let output = edited_queens(8, test, &format!(r#"print!("."); {test}"#));
    assert_eq!((output.matches('.').count(), output.matches('Q').count()), (2_057, 92));
    // `permutations` makes one call for each way to fill the first k of the 8 places.
    let calls: usize = (0..=8).map(|k| (9 - k..=8).product::<usize>()).sum();
    assert_eq!(calls, 109_601);
}

#[test]
fn returning_at_an_unsafe_column_finds_nothing() {
    let test = "if is_safe(placed, column)";
    assert_eq!(edited_queens(4, test, "if !is_safe(placed, column) { return; } else"), "");
}

#[test]
fn the_borrowed_list_cannot_be_kept() {
    let main = "fn main() {
        let mut kept: Vec<&[usize]> = Vec::new();
        queens(4, &mut Vec::new(), &mut |placed| kept.push(placed));
    }";
    let source = include_str!("../src/queens.rs").to_owned() + main;
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/backtracking-kept");
    assert!(build_and_run(&source, &[], stem).unwrap_err().contains("borrowed data escapes"));
}

#[test]
fn the_last_item_of_each_subset_is_the_disk_that_moves() {
    let output = edited("as-it-is", "", "").unwrap();
    let last = output.lines().skip(2).take(7).filter_map(|line| line.chars().nth_back(1));
    let mut disks = String::new();
    hanoi_recursive::solve(3, A, C, B, &mut |step| disks += &step.disk.to_string());
    assert_eq!(String::from_iter(last), disks);
}
