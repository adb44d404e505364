//! What is recorded of a value: who shares it, when it is only last seen, and how it is shortened.

use hanoi_trace::{Argument, Kind, MAX_VALUE, Trace, Value, tree, whole_tree};

use crate::{labels, python, rust};

fn first_arguments(trace: &Trace) -> Vec<&Argument> {
    let arguments = trace.events.iter().filter_map(|event| match &event.kind {
        Kind::Call { arguments, .. } => arguments.first(),
        _ => None,
    });
    arguments.collect()
}

/// Each value that `variable` is said to have, with its line.
fn changes<'a>(trace: &'a Trace, variable: &str) -> Vec<(u32, &'a str)> {
    let changes = trace.events.iter().filter_map(|event| match &event.kind {
        Kind::Set { name, value, .. } if name == variable => Some((event.line?, value.as_str())),
        _ => None,
    });
    changes.collect()
}

/// The first two calls are given one list, and the third an equal one.
fn assert_shared(trace: &Trace) {
    let [first, second, third] = first_arguments(trace)[..] else { panic!("{:?}", labels(trace)) };
    assert!(matches!(first.held, Value::Shared(_)) && first.value == third.value);
    assert!(first.held == second.held && first.held != third.held);
}

#[test]
fn one_list_in_two_rust_frames() {
    assert_shared(&rust(
        "fn f(v: &mut Vec<u8>, n: u8) { if n == 2 { f(v, 1) } else if n == 1 { f(&mut v.clone(), 0) } }
         fn main() { f(&mut vec![7], 2) }",
    ));
}

#[test]
#[ignore = "needs Python"]
fn one_list_in_two_python_frames() {
    assert_shared(&python("def f(v, n): n and f(v if n == 2 else v[:], n - 1)\nf([7], 2)"));
}

#[test]
fn a_rust_value_is_last_seen_while_a_part_of_it_is_lent() {
    let trace = rust(
        "fn clear(part: &mut [u8]) { part[0] = 0; }
         fn main() {
             let mut all = [1, 2];
             clear(&mut all[1..]);
             all[0] = 9;
         }",
    );
    let story = trace.events.iter().filter_map(|event| match &event.kind {
        Kind::Shared { last_seen: true, .. } => Some("last seen"),
        Kind::Set { value, .. } => Some(value),
        Kind::Return { .. } => Some("return"),
        _ => None,
    });
    assert_eq!(Vec::from_iter(story), ["[1, 2]", "last seen", "[0]", "return", "[1, 0]", "[9, 0]"]);
}

#[test]
#[ignore = "needs Python"]
fn a_long_value_is_shortened_around_its_change() {
    let trace = python(
        "row = [0] * 300\nrow[250] = 7\ngrid = [[0] * 9 for _ in range(9)]\ngrid[6][4] = 8\n",
    );
    for (name, line, middle) in [("row", 2, "0, 7, 0"), ("grid", 4, "[0, 0, 0, 0, 8, 0, 0, 0, 0]")]
    {
        let (at, text) = changes(&trace, name)[1];
        assert!(at == line && text.chars().count() <= MAX_VALUE, "{text}");
        assert!(
            text.starts_with("[…, ") && text.contains(middle) && text.ends_with(", …]"),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_global_is_seen_to_outlive_a_call() {
    let trace = python("seen = 0\ndef f():\n global seen\n seen += 2\nf()\nf()");
    assert_eq!(changes(&trace, "seen"), [(1, "0"), (4, "2"), (4, "4")]);
}

#[test]
#[ignore = "needs Python"]
fn a_generator_waits_where_it_yielded() {
    let trace = python(
        "def inner():\n try: int('')\n except ValueError: pass\n yield\n\
         def outer():\n yield from inner()\nlist(outer())",
    );
    assert!(!tree(&trace.events).contains("ended by"));
    let is_resumed = |kind: &Kind| matches!(kind, Kind::Call { resumed: true, .. });
    let after = trace.events.windows(2).filter(|two| is_resumed(&two[0].kind));
    assert_eq!(Vec::from_iter(after.map(|two| two[1].line)), [Some(6), Some(4)]);
}

#[test]
#[ignore = "needs Python"]
fn the_tree_leaves_out_helpers_and_constants_until_asked() {
    let trace = python(
        "def is_done(n): print(n); return n < 2\n\
         def halve(n, *, by): return None if is_done(n) else halve(n // by, by=by)\n\
         def main(): halve(2, by=2)\nmain()",
    );
    let (short, whole) = (tree(&trace.events), whole_tree(&trace.events));
    assert_eq!(
        short,
        "main() → None\n└─ halve(2) → None\n   ├─ > 2\n   └─ halve(1) → None\n      └─ > 1\n\n\
         Not shown: by = 2 (the same in every call); the calls of is_done."
    );
    assert!(whole.contains("halve(1, by=2) → None") && whole.contains("is_done(1) → True"));
}
