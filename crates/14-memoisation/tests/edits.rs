//! Edits the lesson's real code: to count its calls, and to make the README's changes.

use hanoi_lesson::{build_and_run, listing};
use hanoi_memoisation::demo::LESSON;

/// What `examples/try.rs` prints after one edit, or else its error.
fn edited(name: &str, old: &str, new: &str) -> Result<String, String> {
    let source = include_str!("../examples/try.rs");
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/memoisation-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem)
}

fn times_worked_out(output: &str) -> usize {
    assert!(output.ends_with("fibonacci(5) = 5\n"), "{output}");
    output.matches("Working out").count()
}

#[test]
fn a_memo_that_is_not_written_or_not_shared_saves_nothing() {
    assert_eq!(times_worked_out(&edited("as-it-is", "", "").unwrap()), 6);
    assert_eq!(times_worked_out(&edited("no-insert", "memo.insert(n, answer);", "").unwrap()), 15);
    let unshared = edited("new-memo", ", memo)", ", &mut HashMap::new())").unwrap();
    assert_eq!(times_worked_out(&unshared), 15);
}

#[test]
fn the_tables_give_the_calls_that_are_really_made() {
    let counts =
        listing::items(include_str!("../src/lib.rs"), "fn count; type Memo; fn count_memo");
    let functions = include_str!("../src/fibonacci.rs").to_owned() + &counts.unwrap();
    let main = r#"
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Peg { A, B, C }
        use {Peg::*, std::sync::atomic::{AtomicU64, Ordering::Relaxed}};
        static CALLS: AtomicU64 = AtomicU64::new(0);
        fn calls(_answer: u64) -> u64 { CALLS.swap(0, Relaxed) }
        fn main() {
            for n in [3, 10, 20] {
                let with = calls(count_memo(n, A, C, B, &mut Memo::new()));
                println!("n = {n} {} {with}", calls(count(n, A, C, B)));
            }
            for n in [3, 5, 10, 30] {
                let with = calls(fibonacci_memo(n, &mut HashMap::new()));
                println!("n = {n} {} {with}", calls(fibonacci(n)));
            }
        }"#;
    let source = functions.replace("-> u64 {", "-> u64 { CALLS.fetch_add(1, Relaxed);") + main;
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/memoisation-counted");
    let counted = build_and_run(&source, &[], stem).unwrap();
    assert!(counted.ends_with("n = 30 2692537 59\n"), "{counted}");

    let output = LESSON.output(3).replace(',', "");
    let rows = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let rows = rows.filter(|row| row.starts_with("n = ") && !row.starts_with("n = 64"));
    assert_eq!(Vec::from_iter(rows), Vec::from_iter(counted.lines()));
}
