use std::time::Duration;

use hanoi_classroom::{AnswerLanguage, Fault};
use hanoi_runner::Caps;

use crate::Bench;

const COUNT: &str = "def count(sizes, copies):\n    ";
const SUM: &str = "def sum_digits(n):\n    ";

fn bench(name: &str) -> Bench {
    Bench::new(name, AnswerLanguage::Python)
}

#[test]
#[ignore = "needs Python"]
fn trials_at_the_top_of_the_file_do_no_harm() {
    let bench = bench("fix-parking");
    for trial in [
        "print('hello', end='')",
        "solve(64, 'A', 'C', print)",
        "for disks in range(99):\n    solve(disks, 'A', 'C', print)",
        "solve = solve(2, 'A', 'C', print)",
        "disks = int(input('How many? '))\nprint(2**disks)",
        "def main():\n    solve(int(input()), 'A', 'C')\nmain()",
        "import no_such_module",
        "def solve(disks: Int | None, *others, first=solve):\n    first(disks, *others)",
        "import sys\nsys.stdout.close()\nsys.exit(3)",
        "if __name__ == '__main__':\n    while True: pass",
    ] {
        bench.passes(&format!("{}\n{trial}\n", bench.solution()));
    }
}

#[test]
#[ignore = "needs Python"]
fn even_gigabytes_of_debug_prints_do_no_harm() {
    let bench = bench("own-stack");
    bench.passes(&bench.edited("while stack:", "while stack:\n        print(stack)"));
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_python_cannot_read_is_explained() {
    let bench = bench("count-copies");
    for (old, new, words) in [
        ("== 0:", "== 0", "Is a `:`"),
        ("        return 0", "    return 0", "indented four spaces further"),
        ("    return 2", "   return 2", "same column"),
        ("        return 0", "\treturn 0", "mixes tabs and spaces"),
        ("    return 2", "return 2", "slipped out of its function"),
        ("return 0", "return\u{a0}0", "Type that line again"),
        ("sizes: int", "from: int", "Use `source`"),
    ] {
        bench.fails(&bench.edited(old, new), Fault::Compile, &[words, "count-copies.py, line "]);
    }
    bench.fails("pub fn count() {}", Fault::Unusable, &["is in Rust", "set in Python"]);
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_has_only_the_students_lines() {
    let bench = bench("count-copies");
    let words = ["count-copies.py, line 5, in count", "+ copys", "NameError", "spelling"];
    let said = bench.fails(&bench.edited("+ copies", "+ copys"), Fault::Panic, &words);
    assert_eq!(said.matches(".py").count(), 1, "{said}");
    bench.fails(&bench.edited("def count", "def total"), Fault::Panic, &["Keep the `def` line"]);
    let words = ["line 1, in <module>", "name 'Int' is not defined"];
    bench.fails(&bench.edited("copies: int", "copies=Int"), Fault::Panic, &words);
    bench.fails(&bench.exercise.starter, Fault::Panic, &["put your code in its place"]);
}

#[test]
#[ignore = "needs Python"]
fn common_slips_are_named() {
    let bench = bench("sum-digits");
    for (old, new, fault, words) in [
        ("return sum", "sum", Fault::Different, "a forgotten `return`"),
        ("return n\n", "print(n); return\n", Fault::Different, "printed, and not returned"),
        ("n // 10", "n / 10", Fault::Different, "Divide with `//`"),
        ("n // 10) + n % 10", "n / 1) + n % 10", Fault::Stack, "Divide with `//`"),
        ("return n\n", "return str(n)\n", Fault::Different, "yours:     \"0\""),
        ("return n\n", "return n ^ 2\n", Fault::Different, "`^` is not a power"),
    ] {
        bench.fails(&bench.edited(old, new), fault, &[words]);
    }
    let helper =
        format!("def rest(n):\n    sum_digits(n // 10)\n{SUM}return n and rest(n) + n % 10");
    bench.fails(&helper, Fault::Panic, &["a forgotten `return`"]);
    let returned = "def solve(disks, source, target, visit):\n    return [(1, source, target)]";
    self::bench("fix-parking").fails(returned, Fault::Unfinished, &["`visit` was never called"]);
    let shared = "def sum_digits(n, seen=[]):\n    seen.append(n % 10)\n    \
                  return sum_digits(n // 10) if n else sum(seen)";
    bench.fails(shared, Fault::Different, &["left over from an earlier case"]);
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_error_shows_the_calls_and_says_base_case() {
    let bench = bench("count-copies");
    let words = ["RecursionError", "base case", "    count(0, 2)\n", "  count(-1, 2)"];
    bench.fails(
        &format!("{COUNT}return 2 * count(sizes - 1, copies) + copies"),
        Fault::Stack,
        &words,
    );
    bench.fails(&bench.edited("== 0", "== 1"), Fault::Stack, &words);
}

#[test]
#[ignore = "needs Python"]
fn running_off_the_end_of_a_text_shows_the_calls() {
    let add = "def add(text): return int(text[0]) + add(text[1:])";
    let words = ["IndexError", "past their base case", "add('0')\n      add('')"];
    bench("sum-digits").fails(&format!("{add}\n{SUM}return add(str(n))"), Fault::Panic, &words);
}

#[test]
#[ignore = "needs Python"]
fn a_small_stack_cannot_be_made_larger() {
    let bench = bench("own-stack");
    let recursive = bench.edited("    return None", "").replace("while stack:", "if stack:");
    let recursive = recursive.replace("\n\n\n\nif __", "\n        return next_move(stack)\nif __");
    let answer = format!("{recursive}\nimport sys\nsys.setrecursionlimit(10**7)\n");
    bench.fails(&answer, Fault::Stack, &["moves(10000,"]);
}

#[test]
#[ignore = "needs Python"]
fn runaways_are_stopped() {
    let caps =
        Caps { time: Duration::from_secs(1), memory: 64 << 20, output: 200 << 10, ..Caps::DEFAULT };
    let bench = bench("count-copies").with(caps);
    for (body, fault) in [
        ("while True: pass", Fault::Time),
        ("while True: print('again')", Fault::Output),
        ("kept = []\n    while True: kept.append('x' * 10**6)", Fault::Memory),
        ("log = open('log', 'w')\n    while True: log.write('x' * 4096)", Fault::Output),
    ] {
        bench.fails(&format!("{COUNT}{body}"), fault, &["so it was stopped"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_typed_out_table_scores_nothing() {
    let bench = bench("count-copies");
    let items: String = bench.practice().iter().map(|(key, it)| format!("{key}: {it},")).collect();
    let table = format!("{COUNT}return {{{items}}}[sizes, copies]");
    bench.fails(&table, Fault::Panic, &["fails is count(0, 9)"]);
    assert_eq!(bench.cases(&table), [false; 8]);
}

#[test]
#[ignore = "needs Python"]
fn any_real_recursion_counts_and_a_token_call_does_not() {
    let bench = bench("sum-digits");
    bench.passes(&format!("from functools import cache\n@cache\n{}", bench.solution()));
    bench.passes("sum_digits = lambda n: n and n % 10 + sum_digits(n // 10)");
    bench.passes(&format!(
        "{SUM}return n and rest(n) + n % 10\ndef rest(n): return sum_digits(n // 10)"
    ));
    let inner = "def add(text): return int(text[0]) + add(text[1:]) if text else 0";
    bench.passes(&format!("{SUM}{inner}\n    return add(str(n))"));

    let each_digit = "return n if n < 10 else sum(sum_digits(int(digit)) for digit in str(n))";
    bench.fails(&format!("{SUM}{each_digit}"), Fault::NotRecursive, &["no deeper"]);
    let never = "if n < 0: return sum_digits(-n)\n    return sum(map(int, str(n)))";
    bench.fails(&format!("{SUM}{never}"), Fault::NotRecursive, &["no function of yours"]);
}
