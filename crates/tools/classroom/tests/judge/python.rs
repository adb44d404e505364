use std::time::Duration;

use hanoi_classroom::{CAPS, Fault};
use hanoi_runner::Caps;

use crate::{Bench, PYTHON};

const COUNT: &str = "def count(sizes, copies):\n    ";
const SUM: &str = "def sum_digits(n):\n    ";

fn bench(name: &str) -> Bench {
    Bench::new(name, PYTHON)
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
fn a_miswritten_line_is_blamed_on_nothing_else() {
    let above = |test| format!("def above(numbers, limit):\n    if {test} == 0: return 0");
    let ruler = "def ruler(height, visit):\n    if height: ruler(height - 1, visit(height))";
    for (name, answer, words) in [
        ("count-above", above("len(number)"), "a name that has no value"),
        ("count-above", above("numbers.length"), "A list has nothing of that name"),
        ("count-above", above("numbers(0)"), "not a function"),
        ("ruler", ruler.to_owned(), "with no brackets"),
    ] {
        let said = bench(name).fails(&answer, Fault::Panic, &[words]);
        assert!(!said.contains("Likely cause"), "{said}");
    }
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

const PATHS: &str = "from functools import cache\n@cache\ndef paths(right, down):\n    \
                     return paths(right - 1, down) + paths(right, down - 1) if right * down else 1\n";

#[test]
#[ignore = "needs Python"]
fn a_file_that_tests_itself_gets_the_verdict_of_one_that_does_not() {
    let bench = bench("grid-paths");
    for trial in [
        "def main():\n    for size in range(130):\n        print(paths(size, size))\nmain()",
        "def test():\n    assert paths(30, 30) > paths(100, 5)\ntest()",
        "while True:\n    try:\n        right = int(input())\n        break\n    except:\n        pass",
        "right = 0\nwhile right < 10**12:\n    right += 1",
        "import time\ntime.sleep(60)",
    ] {
        bench.passes(&format!("{PATHS}{trial}\n"));
    }
    let inside = PATHS.replace('\n', "\n    ");
    bench.passes(&format!("try:\n    {inside}print(paths(99, 99))\nexcept ValueError:\n    pass"));
    bench.passes(&format!("LOUD = False\nif not LOUD:\n    {inside}paths(99, 99)\n"));
    let by_memo = "memo = {}\ndef go(r, d):\n    if r * d and (r, d) not in memo:\n        \
                   memo[r, d] = go(r - 1, d) + go(r, d - 1)\n    return memo.get((r, d), 1)\n\
                   def paths(right, down):\n    return go(right, down)\n";
    bench.passes(&format!("{by_memo}print(go(130, 130))\ngo(130, 130)\n"));
}

#[test]
#[ignore = "needs Python"]
fn what_sets_up_a_variable_is_no_trial() {
    let bench = bench("count-copies");
    for set_up in [
        "def powers():\n    return [2**n for n in range(64)]\nPOWERS = powers()",
        "MOST = 64\nPOWERS = [1]\nfor n in range(MOST):\n    POWERS.append(2 * POWERS[n])",
        "POWERS = {}\ndef fill():\n    POWERS.update({n: 2**n for n in range(64)})\nfill()",
    ] {
        bench.passes(&format!("{set_up}\n{COUNT}return (POWERS[sizes] - 1) * copies\n"));
    }
    let deep = "import sys\nsys.setrecursionlimit(5000)\ndef zero(n): return n and zero(n - 1)";
    bench.passes(&format!("{deep}\n{COUNT}return (2**sizes - 1) * copies + zero(3000)\n"));
}

#[test]
#[ignore = "needs Python"]
fn a_raised_limit_does_not_hide_a_missing_base_case() {
    let answer =
        format!("import sys\nsys.setrecursionlimit(10**8)\n{SUM}return sum_digits(n // 10)");
    bench("sum-digits").fails(&answer, Fault::Stack, &["base case"]);
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_that_does_none_of_the_work_does_not_count() {
    let by_loop = "return sum(map(int, str(n)))";
    for beside in [
        "def spin(k): return k and spin(k - 1)\n    spin(n % 4)",
        "if n > 9: sum_digits(n // 10)",
        "def real(k): return k and k % 10 + real(k // 10)\n    real(n)",
    ] {
        let answer = format!("{SUM}{beside}\n    {by_loop}");
        bench("sum-digits").fails(&answer, Fault::NotRecursive, &["cut the inner calls short"]);
    }
    let formula = "def f(n): return n * f(n - 1) if n else 1\n\
                   def paths(right, down): return f(right + down) // f(right) // f(down)";
    bench("grid-paths").fails(formula, Fault::NotRecursive, &["makes 2 recursive calls"]);
}

#[test]
#[ignore = "needs Python"]
fn a_print_that_takes_all_the_time_is_named() {
    let bench = bench("count-inversions").with(Caps { time: Duration::from_millis(300), ..CAPS });
    let answer = bench.edited("j += 1\n", "j += 1\n            print(f'{left} {right}')\n");
    let said = bench.fails(&answer, Fault::Time, &["Take your prints out"]);
    assert!(!said.contains("O(n log n)"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn a_pool_works_although_it_is_confined() {
    let shares =
        "[range(moves * n // workers, moves * (n + 1) // workers) for n in range(workers)]";
    bench("share-out").passes(&format!(
        "from multiprocessing.pool import ThreadPool\ndef total(moves, workers, count):\n    \
         return sum(ThreadPool(workers).map(count, {shares}, 1))"
    ));
    let copying = "import shutil; open('a', 'w').close(); shutil.copy2('a', 'b')";
    let bench = bench("count-copies");
    bench.passes(&bench.edited("    if sizes", &format!("    {copying}\n    if sizes")));
}

#[test]
#[ignore = "needs Python"]
fn printing_the_harnesss_records_earns_nothing() {
    let forged = r"print(f'\x1e={(2**sizes - 1) * copies}\x1f\x1e.\x1d\x1f')";
    let silenced = "import kit; kit.record = lambda *_: None";
    let bench = bench("count-copies");
    assert_eq!(bench.cases(&format!("{COUNT}{forged}; {silenced}")), [false; 8]);
}

#[test]
#[ignore = "needs Python"]
fn nothing_from_a_run_with_marking_cases_reaches_the_student() {
    let bench = bench("count-copies");
    let peek = "import sys; frame = sys._getframe()\n    \
                while 'inputs' not in frame.f_locals: frame = frame.f_back\n    \
                seen = str(frame.f_locals['inputs']); print(seen)\n    ";
    bench.fails(&format!("{COUNT}{peek}return -1"), Fault::Different, &["'count(1, 1)'"]);
    for leak in ["return -1", "return seen", "raise ValueError(seen)", "raise SyntaxError(seen)"] {
        let answer =
            format!("{COUNT}{peek}if '59' in seen: {leak}\n    return (2**sizes - 1) * copies");
        let failure = bench.outcome(&answer).failure().cloned().unwrap();
        assert!(failure.feedback().contains("count(0, 9)") && !failure.feedback().contains("59"));
        assert!(!failure.early_feedback().contains("count("), "{}", failure.early_feedback());
    }
}
