mod counted;

use std::collections::BTreeSet;

use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::{plural, with_commas};

use crate::{binary_search, merge, merge_sort};
use counted::comparisons;

pub const LESSON: Lesson = Lesson {
    number: 16,
    name: "divide-and-conquer",
    summary: "Cut the problem in half, and two calls are cheap.",
    limit: Limit::Size(10_000),
    listing: ("src/lib.rs", "fn merge_sort"),
    question: |_| "how many comparisons can merge sort need for 64 items?".to_owned(),
    short_question: "which two lists are merged first, and which last?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/divide_and_conquer.py",
        "languages/DivideAndConquer.java",
        "tests/snapshots/output__try.snap",
        "figures/search.svg",
        "figures/merge-sort.svg"
    ],
};

/// The longest list that we print.
const MAX_SHOWN: u32 = 10;
const TABLE_ROWS: [u32; 4] = [8, 20, 64, 1_000];

fn demo(n: u32, out: &mut Output) {
    if n <= MAX_SHOWN {
        sort_and_search(n, out);
    }
    writeln!(
        out,
        "{:>8}{:>16}{:>16}{:>28}",
        "", "Binary search:", "Merge sort:", "Tower of Hanoi:"
    );
    writeln!(out, "{:>8}{:>16}{:>16}{:>28}", "n", "comparisons", "comparisons", "moves");
    let mut sizes = BTreeSet::from(TABLE_ROWS);
    sizes.insert(n);
    for size in sizes {
        let mark = if size == n { '>' } else { ' ' };
        let (search, sort) = (most_to_search(size), with_commas(most_to_sort(size)));
        writeln!(out, "{mark}{:>7}{search:>16}{sort:>16}{:>28}", with_commas(size), moves(size));
    }
    writeln!(out, "Each count of comparisons is the most that n items can need.");
}

fn sort_and_search(n: u32, out: &mut Output) {
    let items = hardest_order(&Vec::from_iter(1..=n));
    let sorted = merge_sort(&items);
    writeln!(out, "Merge sort turns {items:?}");
    writeln!(out, "            into {sorted:?}");
    match binary_search(&sorted, &n) {
        Some(index) => writeln!(out, "Binary search finds {n} at index {index}.\n"),
        None => writeln!(out, "Binary search does not find {n}.\n"),
    }
    if n > 1 {
        list_merges(&items, "", out);
        writeln!(out);
    }
}

/// Makes the same calls as `merge_sort`, and tells of each merge.
fn list_merges(items: &[u32], indent: &str, out: &mut Output) {
    if items.len() <= 1 {
        return;
    }
    let (left, right) = items.split_at(items.len() / 2);
    list_merges(left, &format!("{indent}    "), out);
    list_merges(right, &format!("{indent}    "), out);
    let (left, right) = (merge_sort(left), merge_sort(right));
    let count = comparisons(&[&left[..], &right[..]].concat(), |both| {
        merge(&both[..left.len()], &both[left.len()..]);
    });
    writeln!(out, "{indent}Merge {left:?} and {right:?}: {}", plural(count, "comparison"));
}

/// Deals sorted items to the two halves in turn, so that no merge can finish early.
pub fn hardest_order(sorted: &[u32]) -> Vec<u32> {
    if sorted.len() <= 1 {
        return sorted.to_vec();
    }
    let half = |first: usize| Vec::from_iter(sorted[first..].iter().copied().step_by(2));
    [hardest_order(&half(1)), hardest_order(&half(0))].concat()
}

fn most_to_sort(n: u32) -> u32 {
    comparisons(&hardest_order(&Vec::from_iter(1..=n)), |items| {
        merge_sort(items);
    })
}

/// The left half is never the shorter one, so no item takes longer to find than the first.
fn most_to_search(n: u32) -> u32 {
    comparisons(&Vec::from_iter(1..=n), |items| {
        if let Some(first) = items.first() {
            binary_search(items, first);
        }
    })
}

fn moves(disks: u32) -> String {
    if disks <= 64 { with_commas((1u128 << disks) - 1) } else { format!("2^{disks} - 1") }
}
