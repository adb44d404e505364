use std::fs;
use std::time::Duration;

use hanoi_classroom::{CAPS, Fault, Folder, Judge};
use hanoi_runner::{Caps, confinement};

use crate::{Bench, JAVA};

fn bench(name: &str) -> Bench {
    Bench::new(name, JAVA)
}

fn sum_digits(body: &str) -> String {
    format!("public class SumDigits {{\nstatic long sumDigits(long n) {{\n{body}\n}}\n}}")
}

const RIGHT: &str = "return n < 10 ? n : sumDigits(n / 10) + n % 10;";

/// A right answer that first does `statement`.
fn after(statement: &str) -> String {
    sum_digits(&format!("if (n >= 0) {{ {statement} }}\n{RIGHT}"))
        .replace("(long n)", "(long n) throws Exception")
}

/// A lecturer's own exercise, with one case.
fn own(signature: &str, input: &str, expect: &str) -> Bench {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("mine");
    let manifest = format!(
        "kind = 'write'\nhints = ['Think.']\nsignature = '{signature}'\n\
         practice = [{{ input = '{input}', expect = '{expect}' }}]"
    );
    fs::create_dir(&folder).unwrap();
    for file in ["exercise.toml", "task.md", "starter.java", "solution.java"] {
        fs::write(folder.join(file), &manifest).unwrap();
    }
    Bench { exercise: Folder::Own(folder).load(JAVA).unwrap(), judge: Judge::new(CAPS) }
}

#[test]
#[ignore = "needs Java"]
fn what_an_editor_or_a_student_adds_does_no_harm() {
    let bench = bench("sum-digits");
    let plain = sum_digits(RIGHT);
    let memo = "static java.util.Map<Long, Long> hanoi = new java.util.HashMap<>();
        private static long sumDigits(long n) {
            if (!hanoi.containsKey(n)) hanoi.put(n, n < 10 ? n : sumDigits(n / 10) + n % 10);
            return hanoi.get(n); }
        static long sumDigits(long n, int base) { return -1; }";
    let lambda = "static java.util.function.LongUnaryOperator sum;
        static long sumDigits(long number) {
            sum = n -> n < 10 ? n : sum.applyAsLong(n / 10) + n % 10;
            return sum.applyAsLong(number); }";
    for answer in [
        format!("package week.one;\r\n{}", plain.replace('\n', "\r\n")),
        plain.replace("class SumDigits", "class Main"),
        format!("class SumDigits {{ {memo} }}"),
        format!("class SumDigits {{ {lambda} }}"),
        after("System.out.close(); for (int i = 0; i < 9999; i++) System.err.printf(\"%99d\", i);"),
    ] {
        bench.passes(&answer);
    }
}

#[test]
#[ignore = "needs Java"]
fn values_take_the_types_that_the_method_declares() {
    let tree = "static class Node { int key; Node left, right; Node(int key) { this.key = key; } }";
    for (signature, input, expect, members) in [
        (
            "fill_in(grid: changed list[list[text]], at: tuple[int, int]) -> optional[float]",
            r#"fill_in([["a", "\""]], (0, 0))"#,
            r##"0.5, leaving [["#", "\""]]"##,
            "record At(int row, Long column) {}
             static Double fillIn(char[][] grid, At at) { grid[at.row()][0] = '#'; return .5; }",
        ),
        (
            "flip(tree: kept tree) -> tree",
            "flip(Node(1, Node(2)))",
            "Node(1, None, Node(2))",
            &format!(
                "{tree} static Node flip(Node tree) {{
                     Node other = new Node(tree.key); other.right = tree.left; return other; }}"
            ),
        ),
        (
            "pegs(first: peg, more: list[text]) -> unordered[text]",
            r#"pegs(B, ["A"])"#,
            r#"["B", "A"]"#,
            "static Set<String> pegs(char first, String[] more) { return Set.of(more[0], \"\" + first); }",
        ),
        (
            "each(items: list[int]) -> visits[int]",
            "each([1, 2])",
            "[1, 2]",
            "static void each(List<Long> items, java.util.function.Consumer<Long> visit) {
                 items.forEach(visit.andThen(it -> {})); }",
        ),
    ] {
        own(signature, input, expect)
            .passes(&format!("import java.util.*; class Mine {{ {members} }}"));
    }
    let changer =
        format!("class Mine {{ {tree} static int zero(Node tree) {{ return tree.key = 0; }} }}");
    let bench = own("zero(tree: kept tree) -> int", "zero(Node(1))", "0");
    bench.fails(&changer, Fault::Different, &["It changes `tree`", "Node(0, null, null)"]);
}

#[test]
#[ignore = "needs Java"]
fn errors_quote_the_students_own_lines() {
    let bench = bench("sum-digits");
    for (body, words) in [
        ("if (n < 10) return n;", &["must end in a `return`", "answers/SumDigits.java:4"][..]),
        ("int half = n / 2; return half;", &["`long` in an `int`", "int half = n / 2; return"]),
        ("return rest(n); }\nlong rest(long n) { return n;", &["A `static` is missing"]),
        ("return n", &["';' expected"]),
        ("return Math.pow(n, 2);", &["`Math.pow` gives a `double`"]),
    ] {
        assert!(!bench.fails(&sum_digits(body), Fault::Compile, words).contains("hanoi"));
    }
    let words = ["SumDigits.java, line 3, in sumDigits", "return 1 / n;", "divides by zero"];
    let said = bench.fails(&sum_digits("return 1 / n;"), Fault::Panic, &words);
    assert_eq!(said.matches(".java").count(), 1, "{said}");
    bench.fails(&bench.exercise.starter, Fault::Panic, &["put your code in its place"]);
    bench.fails("def sum_digits(n):\n    pass", Fault::Unusable, &["is in Python", "set in Java"]);
}

#[test]
#[ignore = "needs Java"]
fn common_slips_are_named() {
    let bench = bench("sum-digits");
    let plain = sum_digits(RIGHT);
    bench.fails(&plain.replace("static ", ""), Fault::Panic, &["A `static` is missing"]);
    let words = ["no method sumDigits with 1 parameter", "as the starter had it"];
    bench.fails(&plain.replace("sumDigits", "sum"), Fault::Panic, &words);
    let words = ["StackOverflowError", "passes the old value"];
    bench.fails(&sum_digits("return n < 10 ? n : sumDigits(n--);"), Fault::Stack, &words);
    let words = ["StackOverflowError", "base case", "  sumDigits(0)"];
    bench.fails(&sum_digits("return sumDigits(n / 10) + n % 10;"), Fault::Stack, &words);

    let same = "class Mine { static boolean same(String a, String b) { return a == b; } }";
    let bench = own("same(a: text, b: text) -> bool", r#"same("oak", "oak")"#, "true");
    bench.fails(same, Fault::Different, &["`a.equals(b)`"]);
    let ends = "class Palindrome { static boolean isPalindrome(String word) {
        int end = word.length() - 1;
        if (end < 1) return true;
        if (word.substring(0, 1) != word.substring(end)) return false;
        return isPalindrome(word.substring(1, end)); } }";
    self::bench("palindrome").fails(ends, Fault::Different, &["`a.equals(b)`"]);
    let square = "class Mine { static long square(int n) { return n * n; } }";
    let bench = own("square(n: int) -> int", "square(100000)", "10000000000");
    bench.fails(square, Fault::Different, &["has overflowed"]);
}

#[test]
#[ignore = "needs Java"]
fn each_runaway_gets_its_verdict() {
    let caps = Caps { time: Duration::from_millis(500), memory: 32 << 20, ..CAPS };
    let bench = bench("sum-digits").with(caps);
    let hoard = "var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[999]);";
    let file =
        "var file = new java.io.FileOutputStream(\"x\"); while (true) file.write(new byte[99999]);";
    for (statement, fault, words) in [
        ("System.exit(3);", Fault::Exit, "exit code 3"),
        ("while (true) {}", Fault::Time, "(0.5 s, set by --time-limit)"),
        (hoard, Fault::Memory, "(32 MB, set by --memory-limit)"),
        (file, Fault::Output, "kept on writing files"),
    ] {
        bench.fails(&after(statement), fault, &[words]);
    }
    let printing = after("while (true) System.out.println(n);");
    bench.with(CAPS).fails(&printing, Fault::Output, &["kept on printing"]);
}

#[test]
#[ignore = "needs Java"]
fn the_virtual_machine_is_not_charged_to_the_answer() {
    // The machine alone needs more than either.
    let caps = Caps { time: Duration::from_millis(40), memory: 8 << 20, ..CAPS };
    let bench = bench("sum-digits").with(caps);
    bench.passes(&after("if (n == 0) { byte[] most = new byte[7 << 20]; }"));
}

#[test]
#[ignore = "needs Java"]
fn an_answer_is_confined_and_cannot_change_the_classes() {
    if confinement::obstacle().is_some() {
        return;
    }
    let mut bench = bench("sum-digits");
    assert_eq!(bench.judge.confine(JAVA, &|| false).unwrap(), None);
    let secret = tempfile::NamedTempFile::new().unwrap();
    let ours = r#"System.getProperty("java.class.path") + "/hanoi_kit/Harness.class""#;
    for statement in [
        format!("new java.io.FileInputStream({:?}).close();", secret.path()),
        format!("new java.io.FileOutputStream({ours}).close();"),
    ] {
        bench.fails(&after(&statement), Fault::Panic, &["Permission denied"]);
    }
}
