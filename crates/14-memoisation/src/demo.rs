use std::collections::{BTreeSet, HashMap};

use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::{plural, with_commas};

use crate::{Memo, count_memo, fibonacci_memo};

pub const LESSON: Lesson = Lesson {
    number: 14,
    name: "memoisation",
    summary: "Remember each answer, and never work it out twice.",
    limit: Limit::Size(64), // The moves of 65 disks do not fit in a u64.
    listing: ("src/fibonacci.rs", "fn fibonacci; fn fibonacci_memo"),
    question: |_| "how many calls does fibonacci(30) make? And with a memo?".to_owned(),
    short_question: "how many times does it print \"Working out\"?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "src/fibonacci.rs",
        "examples/try.rs",
        "languages/memoisation.py",
        "languages/Memoisation.java",
        "languages/count_moves.py",
        "languages/CountMoves.java",
        "tests/snapshots/output__try.snap",
        "figures/repeats.svg",
        "figures/fibonacci.svg"
    ],
};

fn demo(n: u32, out: &mut Output) {
    let (mut counts, mut numbers) = (Memo::new(), HashMap::new());
    let moves = with_commas(count_memo(n, A, C, B, &mut counts));
    writeln!(out, "count({n}, A, C, B) = {moves}; answers in the memo: {}", counts.len());
    let number = with_commas(fibonacci_memo(n, &mut numbers));
    writeln!(out, "fibonacci({n}) = {number}; answers in the memo: {}", numbers.len());

    writeln!(out, "\nThe memo of count holds:");
    list_memo(&counts, n, out);
    compare_calls("count", [n, 10, 20, 64], calls_of_count, out);
    compare_calls("fibonacci", [n, 5, 10, 30], calls_of_fibonacci, out);
}

/// One line for each level of the call tree.
fn list_memo(memo: &Memo, tallest: u32, out: &mut Output) {
    for disks in (0..=tallest).rev() {
        let mut level: Vec<_> = memo.iter().filter(|(key, _)| key.0 == disks).collect();
        level.sort();
        let routes: Vec<_> =
            level.iter().map(|((_, from, to), _)| format!("{from} to {to}")).collect();
        let (tower, moves) = (plural(disks, "disk"), plural(level[0].1, "move"));
        writeln!(out, "  {tower:<8}  {:<22}  {moves}", routes.join(", "));
    }
}

fn compare_calls(name: &str, sizes: [u32; 4], calls: fn(u32) -> (u128, usize), out: &mut Output) {
    writeln!(out, "\n{:<18}  {:>26}  With a memo", format!("Calls of {name}"), "With no memo");
    for n in BTreeSet::from(sizes) {
        let (without, with) = calls(n);
        writeln!(out, "  n = {n:<12}  {:>26}  {with:>11}", with_commas(without));
    }
}

/// The calls with no memo, and with one. In both trees, each branch makes two calls, so there are
/// twice as many calls as branches, and the first call.
fn calls_of_count(disks: u32) -> (u128, usize) {
    let mut memo = Memo::new();
    let branches = count_memo(disks, A, C, B, &mut memo); // One for each move.
    let different_branches = memo.keys().filter(|key| key.0 > 0).count();
    (2 * u128::from(branches) + 1, 2 * different_branches + 1)
}

fn calls_of_fibonacci(n: u32) -> (u128, usize) {
    let branches = fibonacci_memo(n + 1, &mut HashMap::new()) - 1;
    let mut memo = HashMap::new();
    fibonacci_memo(n, &mut memo);
    let different_branches = memo.keys().filter(|&&key| key >= 2).count();
    (2 * u128::from(branches) + 1, 2 * different_branches + 1)
}
