//! The tree as text, whole and folded.

use hanoi_trace::{Kind, Trace, count_calls, summary, tree, whole_tree};

use crate::rust;

fn towers(disks: u32) -> Trace {
    rust(&format!(
        "fn solve(n: u32, from: char, to: char, spare: char) {{
             if n == 0 {{ return; }}
             solve(n - 1, from, spare, to);
             print!(\"{{from}} to \");
             println!(\"{{to}}\");
             solve(n - 1, spare, to, from);
         }}
         fn main() {{ solve({disks}, 'A', 'C', 'B'); }}"
    ))
}

#[test]
fn a_short_trace_is_whole() {
    let trace = towers(2);
    insta::assert_snapshot!("whole", tree(&trace.events));
    assert_eq!(summary(&trace.events), "7 calls, at most 3 deep.");
    let prints = trace.events.iter().filter(|event| matches!(event.kind, Kind::Print { .. }));
    let places: Vec<_> = prints.map(|event| (event.depth, event.line.unwrap())).collect();
    assert_eq!(places, [(2, 4), (2, 5), (1, 4), (1, 5), (2, 4), (2, 5)]);
}

/// The calls that a tree shows, and those that it says are folded away.
fn calls_in(tree: &str) -> usize {
    let calls = |row: &str| match row.split_once("… ") {
        Some((_, fold)) => {
            fold.split_once(" more call").unwrap().0.replace(',', "").parse().unwrap()
        }
        None => usize::from(row.contains('(')),
    };
    tree.lines().map(calls).sum()
}

#[test]
fn a_long_trace_is_folded_and_loses_no_call() {
    let deep_and_wide = rust(
        "fn sum(n: u32) -> u32 { if n == 0 { 0 } else { n + sum(n - 1) } }
         fn one(n: u32) {}
         fn main() { sum(100); for n in 0..300 { one(n); } }",
    );
    for (name, trace, calls) in [("bushy", towers(10), 2047), ("deep_and_wide", deep_and_wide, 401)]
    {
        let tree = whole_tree(&trace.events);
        assert_eq!((calls_in(&tree), count_calls(&trace.events)), (calls, calls));
        insta::assert_snapshot!(name, tree);
    }
}
