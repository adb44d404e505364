//! Each mistake is named, and a right program is never blamed.

use hanoi_trace::FindingKind::{
    self, NeverNearer, NoResult, NotCopied, PastBaseCase, RepeatedWork, Repeats, ResultUnused,
    SharedDefault,
};
use hanoi_trace::{RunOutcome, Trace};

use crate::{python, rust};

/// The finding, if any, with the calls that it points to.
type Expected = Option<(FindingKind, &'static str)>;

#[track_caller]
fn assert_finds(trace: &Trace, expected: Expected, source: &str) {
    let found = trace.findings.iter().map(|finding| {
        assert!(finding.kind == RepeatedWork || finding.text.contains("base case"));
        let calls = finding.calls.iter().map(|&call| trace.events[call].label().unwrap());
        (finding.kind, calls.collect::<Vec<_>>().join(" "))
    });
    let expected = expected.map(|(kind, calls)| (kind, calls.to_string()));
    assert_eq!(found.collect::<Vec<_>>(), Vec::from_iter(expected), "{source}\n{:?}", trace.stop());
}

const RUST: [(&str, &str, Expected); 9] = [
    ("fn f(n: u32) { f(n - 1) }", "f(1)", Some((PastBaseCase, "f(1) f(0)"))),
    ("fn f(n: u32) { if n != 1 { f(n - 1) } }", "f(0)", Some((PastBaseCase, "f(0)"))),
    (
        "fn f(n: i32) { match n { 0 => {} _ => f(n - 2) } }",
        "f(3)",
        Some((PastBaseCase, "f(3) f(1) f(-1)")),
    ),
    ("fn f(s: &[u8]) -> u8 { s[0] + f(&s[1..]) }", "f(&[4])", Some((PastBaseCase, "f([4]) f([])"))),
    (
        "fn f(n: u32, v: &impl Fn()) { if n > 0 { f(n, v) } }",
        "f(2, &|| ())",
        Some((Repeats, "f(2) f(2)")),
    ),
    ("fn f(n: u32) { if n > 0 { f(n + 1) } }", "f(1)", Some((NeverNearer, "f(1) f(2) f(3)"))),
    // These are right, or wrong in some other way.
    ("fn f(n: u32) -> u32 { n - 1 }", "f(0)", None),
    ("fn f<T>(s: &[T]) { if !s.is_empty() { f(&s[1..]) } }", "f(&[0; 300])", None),
    ("fn f(s: &[u8], i: usize) { s.get(i).map(|_| f(s, i + 1)); }", "f(&[0; 300], 0)", None),
];

#[test]
fn in_rust() {
    for (function, call, expected) in RUST {
        assert_finds(&rust(&format!("{function}\nfn main() {{ {call}; }}")), expected, function);
    }
}

const PYTHON: [(&str, Expected); 28] = [
    ("def f(n): return n * f(n - 1)\nf(1)", Some((PastBaseCase, "f(1) f(0) f(-1)"))),
    ("def f(n):\n if n == 0: print()\n f(n - 1)\nf(5)", Some((PastBaseCase, "f(1) f(0) f(-1)"))),
    ("def f(n):\n f(n - 1)\n if n == 0: return\nf(1)", Some((PastBaseCase, "f(1) f(0) f(-1)"))),
    (
        "def f(n, a):\n if n != 0: f(n - 2, a + 1)\nf(1, 0)",
        Some((PastBaseCase, "f(1, 0) f(-1, 1)")),
    ),
    ("def f(n):\n if n != 0: f(n - 1)\nf(1.5)", Some((PastBaseCase, "f(1.5) f(0.5) f(-0.5)"))),
    ("def f(s): return s[0] + f(s[1:])\nf('a')", Some((PastBaseCase, "f('a') f('')"))),
    ("def f(n):\n if n != 1: f(n - 1)\nf(0)", Some((NeverNearer, "f(0) f(-1) f(-2)"))),
    ("def f(n): f(n + 1)\nf(0)", Some((NeverNearer, "f(0) f(1) f(2)"))),
    ("def f(n): f(n // 2)\nf(4)", Some((Repeats, "f(1) f(0) f(0)"))),
    ("def a(n): b(n)\ndef b(n): a(n)\na(1)", Some((Repeats, "a(1) b(1) a(1)"))),
    (
        "def a(n): return n == 0 or b(n - 1)\ndef b(n): return a(n - 1)\na(1)",
        Some((PastBaseCase, "a(1) a(-1)")),
    ),
    ("import sys\nsys.setrecursionlimit(60)\ndef f(n): f(n)\nf(1)", Some((Repeats, "f(1) f(1)"))),
    (
        "def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(6)",
        Some((RepeatedWork, "f(2) f(2) f(2)")),
    ),
    ("def f(n): return f(n - 1) if n else 0\nf(-1)", Some((NeverNearer, "f(-1) f(-2) f(-3)"))),
    // These run out of stack, but only for want of room.
    (
        "s = [0] * 400\nimport sys\ndef g():\n if s: s.pop(); g()\nsys.setrecursionlimit(300)\ng()",
        None,
    ),
    ("s = iter(range(5000))\ndef f():\n for _ in s: f()\nf()", None),
    ("s = [0] * 5000\ndef f(n):\n if n == 0 or not s: return\n s.pop(); f(n + 1)\nf(1)", None),
    // These are right, however deep they go.
    ("def f(n): return 0 if n == 0 else n + f(n - 1)\nf(500)", None),
    ("def f(n): return n + f(n - 1) if n else 0\nf(500)", None),
    ("def f(i, end):\n if i < end: f(i + 1, end)\nf(0, 500)", None),
    ("def f(n):\n if n > -500: f(n - 1)\nf(5)", None),
    ("def f(s, d):\n if d == 0: print()\n if s: f(s[1:], d + 1)\nf([0] * 300, 0)", None),
    ("s = [0] * 300\ndef f(i):\n try: s[i]; f(i + 1)\n except IndexError: pass\nf(0)", None),
    ("s = [1, 2]\ndef f():\n if s: s.pop(); f()\nf()", None),
    // A memo would not help these.
    ("def f(n): return 1 if n == 0 else n * f(n - 1)\nfor n in range(9): f(n)", None),
    ("def f(n):\n if n == 0: return 0\n print(n)\n return f(n - 1) + f(n - 1)\nf(6)", None),
    ("c = [0]\ndef f(n):\n c[0] += 1\n if n: f(n - 1); f(n - 1)\n return c[0]\nf(6)", None),
    (
        "from functools import cache\n@cache\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(20)",
        None,
    ),
];

#[test]
#[ignore = "needs Python"]
fn in_python() {
    for (source, expected) in PYTHON {
        let trace = python(source);
        assert!(!trace.stderr.contains("hanoi_tracer"), "{}", trace.stderr);
        assert_finds(&trace, expected, source);
    }
}

/// A program that gives a wrong answer or fails, the cause, and the line to look at.
const CAUSES: [(&str, FindingKind, u32); 14] = [
    (
        "def flat(tree):\n out = []\n for it in tree:\n  if type(it) is list: flat(it)\n  else: out.append(it)\n return out\nflat([1, [2]])",
        ResultUnused,
        4,
    ),
    ("def gcd(a, b):\n if b == 0: return a\n gcd(b, a % b)\ngcd(12, 8)", ResultUnused, 3),
    (
        "def has(s, x):\n if s and s[0] == x: return True\n if s: has(s[1:], x)\n return False\nhas([1, 2], 2)",
        ResultUnused,
        3,
    ),
    (
        "def up(n, out):\n if n == 0: return out\n out.append(n)\n up(n - 1, out)\nprint(up(2, []))",
        ResultUnused,
        4,
    ),
    ("def f(n):\n if n == 0: return 1\n f(n - 1)\nprint(f(2) + 1)", ResultUnused, 3),
    ("def f(n):\n if n > 0:\n  return n * f(n - 1)\nf(2)", NoResult, 2),
    (
        "def f(s):\n if not s:\n  return\n rest = f(s[1:])\n k = 1\n return rest + s[0]\nf('ab')",
        NoResult,
        3,
    ),
    ("def f(n):\n if n:\n  return f(n - 1)\n print(n)\nlen(f(2))", NoResult, 4),
    (
        "def add(t, k):\n if t is None:\n  return [k, None]\n t[1] = add(t[1], k)\nt = add(None, 1)\nt = add(t, 2)",
        NoResult,
        4,
    ),
    (
        "def mix(a, i, out):\n if i == 2: out.append(a)\n for j in range(i, 2):\n  a[i], a[j] = a[j], a[i]\n  mix(a, i + 1, out)\n  a[i], a[j] = a[j], a[i]\nmix([1, 2], 0, [])",
        NotCopied,
        2,
    ),
    (
        "def subsets(n):\n out, now = [], []\n def go(i):\n  if i == n:\n   return out.append(now)\n  now.append(i)\n  go(i + 1)\n  now.pop()\n  go(i + 1)\n go(0)\n return out\nsubsets(2)",
        NotCopied,
        5,
    ),
    (
        "b, out = [[0], [0]], []\ndef go(r):\n if r == 2: return out.append(b)\n b[r][0] = 1\n go(r + 1)\n b[r][0] = 0\ngo(0)",
        NotCopied,
        3,
    ),
    (
        "def walk(n, seen=set()):\n if n in seen: return 0\n seen.add(n)\n return 1 + walk(n // 2)\nwalk(4)\nwalk(8)",
        SharedDefault,
        1,
    ),
    (
        "def tally(s, *, c={}):\n if not s: return c\n c[s[0]] = 1\n return tally(s[1:], c=c)\ntally('a')\ntally('b')",
        SharedDefault,
        1,
    ),
];

fn causes(trace: &Trace) -> Vec<(FindingKind, Option<u32>)> {
    trace.findings.iter().map(|finding| (finding.kind, finding.line)).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_cause_of_a_wrong_answer_in_python() {
    for (source, kind, line) in CAUSES {
        assert_eq!(causes(&python(source)), [(kind, Some(line))], "{source}");
    }
}

#[test]
fn the_cause_of_a_wrong_answer_in_rust() {
    let trace = rust(
        "fn reverse(mut rest: String, mut done: String) -> String {
             if let Some(last) = rest.pop() {
                 done.push(last);
                 reverse(rest, done.clone());
             }
             done
         }
         fn main() { reverse(\"ab\".into(), String::new()); }",
    );
    assert_eq!(causes(&trace), [(ResultUnused, Some(4))]);
}

#[test]
fn a_slice_pattern_is_no_change_that_would_excuse_a_dropped_result() {
    let trace = rust(
        "fn length(items: &[u8], so_far: u32) -> u32 {
             if let [_, rest @ ..] = items {
                 length(rest, so_far + 1);
             }
             so_far
         }
         fn main() { length(&[7, 8], 0); }",
    );
    assert_eq!(causes(&trace), [(ResultUnused, Some(3))]);
}

#[test]
fn a_stack_that_overflows_within_the_limit_is_explained() {
    let source = "fn f(n: i32) { let _room = std::hint::black_box([0u8; 2_000_000]); f(n - 1) }
                  fn main() { f(1) }";
    let trace = rust(source);
    assert_eq!(trace.outcome, RunOutcome::Failed);
    assert_finds(&trace, Some((PastBaseCase, "f(1) f(0) f(-1)")), source);
}

#[test]
fn wasted_work_is_counted() {
    let trace = rust(
        "fn fib(n: u32) -> u32 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }
         fn main() { fib(10); }",
    );
    // fib(n) makes 2 F(n + 1) - 1 calls, of which F(n - 1) are fib(2) and n + 1 are different.
    let text = &trace.findings[0].text;
    assert!(text.contains("fib(2) is worked out 34 times, and returns 1 each time"), "{text}");
    assert!(text.contains("Of the 177 calls, 166 repeat"), "{text}");
}
