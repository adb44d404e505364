use std::time::Duration;

use hanoi_classroom::{CAPS, Fault};
use hanoi_runner::Caps;

use crate::{Bench, RUST};

const COUNT: &str = "pub fn count(sizes: u32, copies: u64) -> u64";
const SUM: &str = "pub fn sum_digits(n: u64) -> u64";

fn bench(name: &str) -> Bench {
    Bench::new(name, RUST)
}

#[test]
fn importing_everything_does_not_break_the_prints() {
    let bench = bench("count-copies");
    let chatty = bench.edited("    if", r#"println!("{sizes}"); dbg!(copies); if"#);
    for import in ["use kit::*;", "use std::*;", "use kit::*; use kit::println;"] {
        bench.passes(&format!("{import}\n{chatty}"));
    }
}

#[test]
fn a_missed_base_case_shows_the_calls() {
    let bench = bench("count-copies");
    bench.fails(&bench.edited("== 0", "== 1"), Fault::Panic, &["base case", "\n    count(0, 2)"]);
    let words = ["base case", "\n    count(1, 1)\n      count(1, 1)"];
    bench.fails(&bench.edited("sizes - 1", "sizes"), Fault::Stack, &words);
}

#[test]
fn a_caret_is_not_a_power() {
    let answer = format!("{COUNT} {{ copies * ((2 ^ u64::from(sizes)) - 1) }}");
    bench("count-copies").fails(&answer, Fault::Different, &["`^` is not a power"]);
}

#[test]
fn printed_moves_are_not_made() {
    let bench = bench("fix-parking");
    let answer =
        bench.edited("visit(Move { disk: disks, from, to })", r#"println!("{from}>{to}")"#);
    bench.fails(&answer, Fault::Unfinished, &["printed, and not given to `visit`"]);
}

#[test]
fn the_compilers_misleading_help_gives_way_to_ours() {
    for (name, old, new, advice) in [
        ("neighbours-only", "Peg::B", "B", "`Peg::B`"),
        ("apply-move", "last()", "top()", "`last()`"),
        ("fix-parking", "disk: disks", "disk", "`disk: disks`"),
        ("fix-parking", "to), visit", "to), &mut &mut *visit", "and not `&mut visit`"),
    ] {
        let bench = bench(name);
        let said = bench.fails(&bench.edited(old, new), Fault::Compile, &[advice]);
        assert!(!said.contains("help") && said.contains("--> answers/"), "{said}");
    }
}

#[test]
fn a_solver_with_no_recursion_is_not_told_of_its_recursive_calls() {
    let bench = bench("fix-circles");
    let said =
        bench.fails(&bench.edited("if disk % 2 == 1 { 1 } else { 2 }", "1"), Fault::Illegal, &[]);
    assert!(!said.contains("recursive"), "{said}");
}

#[test]
fn python_is_told_apart() {
    let answer = "def count(sizes, copies):\n    return 0\n";
    bench("count-copies").fails(answer, Fault::Unusable, &["is in Python", "set in Rust"]);
}

#[test]
fn an_answer_may_bring_its_own_allocator() {
    let allocator = "use std::alloc::{GlobalAlloc, Layout, System};
        struct Padded;
        unsafe impl GlobalAlloc for Padded {
            unsafe fn alloc(&self, it: Layout) -> *mut u8 {
                System.alloc(Layout::from_size_align_unchecked(it.size() + 256, 256)).add(256)
            }
            unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
        }
        #[global_allocator]
        static PADDED: Padded = Padded;";
    bench("count-copies").passes(&format!("{allocator} {COUNT} {{ ((1 << sizes) - 1) * copies }}"));
}

#[test]
fn each_case_has_the_whole_of_each_cap() {
    let caps = Caps { time: Duration::from_millis(300), output: 30 << 10, ..CAPS };
    let bench = bench("count-copies").with(caps);
    let right = "((1 << sizes) - 1) * copies";
    bench.passes(&format!(r#"{COUNT} {{ print!("{{:8000}}", 0); {right} }}"#));
    let spin = "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 40 {}";
    bench.passes(&format!("{COUNT} {{ {spin} {right} }}"));
}

#[test]
fn marking_goes_on_after_a_panic_and_after_a_cap() {
    let bench = bench("count-copies").with(Caps { time: Duration::from_millis(200), ..CAPS });
    let answer = bench.edited("    if", "assert!(copies != 7); while copies == 6 {} if");
    assert_eq!(bench.cases(&answer), [true, false, true, false, true, true, true, true]);
}

#[test]
fn a_typed_out_table_scores_nothing() {
    let bench = bench("count-copies");
    let arms: String = bench.practice().iter().map(|(key, it)| format!("{key} => {it},")).collect();
    let table = format!("{COUNT} {{ match (sizes, copies) {{ {arms} _ => panic!() }} }}");
    bench.fails(&table, Fault::Panic, &["fails is count(0, 9)"]);
    assert_eq!(bench.cases(&table), [false; 8]);
}

#[test]
fn helpers_and_mutual_recursion_count_as_recursion() {
    let bench = bench("sum-digits");
    let helper =
        "fn go(n: u64, sum: u64) -> u64 { if n == 0 { sum } else { go(n / 10, sum + n % 10) } }";
    bench.passes(&format!("{SUM} {{ go(n, 0) }} {helper}"));
    let other = "fn rest(n: u64) -> u64 { sum_digits(n / 10) }";
    bench.passes(&format!("{SUM} {{ if n == 0 {{ 0 }} else {{ n % 10 + rest(n) }} }} {other}"));
}

#[test]
fn a_loop_earns_no_case_even_beside_a_token_call() {
    let bench = bench("sum-digits");
    let adding = "n.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum()";
    bench.fails(&format!("{SUM} {{ {adding} }}"), Fault::NotRecursive, &["no function of yours"]);
    let token = format!("{SUM} {{ if n > 0 {{ sum_digits(0); }} {adding} }}");
    bench.fails(&token, Fault::NotRecursive, &["no deeper"]);
    assert_eq!(bench.cases(&token), [false; 7]);
    let nearly = bench.edited("n < 10", "n <= 10");
    assert_eq!(bench.cases(&nearly), [true, false, true, true, true, false, true]);
}

#[test]
fn errors_show_the_students_own_text_where_recursion_is_required() {
    let bench = bench("sum-digits");
    let said = bench.fails(&bench.edited("return n;", "return m;"), Fault::Compile, &["return m;"]);
    assert!(!said.contains("tracer"), "{said}");
    bench.fails(&bench.edited("return n;", "return n - 1;"), Fault::Panic, &["sum-digits.rs:4:"]);
}

#[test]
fn a_const_fn_and_a_closure_are_seen_to_recurse() {
    let bench = bench("sum-digits");
    bench.passes(&bench.edited("pub fn", "pub const fn"));
    bench.passes(&format!(
        "struct Again<'a>(&'a dyn Fn(&Again, u64) -> u64); {SUM} {{
            let add = Again(&|it, n| if n == 0 {{ 0 }} else {{ n % 10 + it.0(it, n / 10) }});
            add.0(&add, n)
        }}"
    ));
}

#[test]
fn calls_that_cannot_be_seen_get_no_mark() {
    let bench = bench("sum-digits");
    let in_macro = format!("macro_rules! define {{ () => {{ {} }} }} define!();", bench.solution());
    let in_constant = bench.edited("pub fn", "const SEVEN: u64 = sum_digits(7); pub const fn");
    for answer in [in_macro, in_constant] {
        bench.fails(&answer, Fault::NotGraded, &["cannot tell"]);
    }
}

#[test]
fn a_recursion_whose_result_is_thrown_away_does_not_count() {
    let adding = "n.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum()";
    let answer = format!("{SUM} {{ if n > 9 {{ sum_digits(n / 10); }} {adding} }}");
    bench("sum-digits").fails(&answer, Fault::NotRecursive, &["cut the inner calls short"]);
}
