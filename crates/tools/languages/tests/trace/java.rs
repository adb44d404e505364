//! What is special to Java: its faults, its compiler's errors and its ways to start.

use std::fs;

use hanoi_languages::{Options, SourceFile};
use hanoi_runner::Caps;
use hanoi_trace::FindingKind::{
    self, NeverNearer, NotCopied, PastBaseCase, RepeatedWork, Repeats, ResultUnused,
};
use hanoi_trace::{RunOutcome, Trace};

use crate::{labels, trace_with};

/// `methods` start on line 1.
fn source(methods: &str, main: &str) -> String {
    format!(
        "import java.util.*; public class Student {{ {methods}\n\
         public static void main(String[] args) {{ {main}; }} }}"
    )
}

fn java(methods: &str, main: &str) -> Trace {
    trace_with("Student.java", source(methods, main), &Options::default())
}

/// Java's compiler refuses a method that gives no result, and Java has no default arguments.
const FAULTS: [(&str, &str, FindingKind, u32); 11] = [
    ("static int f(int n) {\nif (n == 0) return 1;\nreturn f(n - 2); }", "f(3)", PastBaseCase, 2),
    ("static int f(int n) {\nreturn n == 0\n? 1 : f(n - 2); }", "f(3)", PastBaseCase, 2),
    ("static int f(int n) {\nreturn n * f(n - 1); }", "f(3)", PastBaseCase, 2),
    (
        "static int f(String s) {\nreturn s.charAt(0) + f(s.substring(1)); }",
        "f(\"a\")",
        PastBaseCase,
        2,
    ),
    ("static void f(int n) {\nif (n != 1) f(n - 1); }", "f(0)", NeverNearer, 2),
    ("static void f(int n) {\nif (n > 0) f(n + 1); }", "f(1)", NeverNearer, 2),
    ("static void f(int n) {\nif (n > 0)\nf(n--); }", "f(2)", Repeats, 3),
    ("static int f(int n) {\nreturn n < 2 ? n : f(n - 1) + f(n - 2); }", "f(6)", RepeatedWork, 1),
    (
        "static int gcd(int a, int b) {\nif (b == 0) return a;\ngcd(b, a % b);\nreturn a; }",
        "gcd(12, 8)",
        ResultUnused,
        3,
    ),
    (
        "static String last(List<String> all) {\nif (all.size() == 1) return all.get(0);\n\
         last(all.subList(1, all.size()));\nreturn null; }",
        "System.out.println(last(List.of(\"ash\", \"oak\")))",
        ResultUnused,
        3,
    ),
    (
        "static List<List<Integer>> all = new ArrayList<>();\n\
         static void pick(int n, List<Integer> now) {\nif (n == 0) {\nall.add(now);\nreturn; }\n\
         now.add(n);\npick(n - 1, now);\nnow.remove(now.size() - 1);\npick(n - 1, now); }",
        "pick(2, new ArrayList<>())",
        NotCopied,
        4,
    ),
];

#[test]
#[ignore = "needs Java"]
fn each_fault_is_found_on_its_line() {
    for (methods, main, kind, line) in FAULTS {
        let trace = java(methods, main);
        let found: Vec<_> = trace.findings.iter().map(|it| (it.kind, it.line)).collect();
        assert_eq!(found, [(kind, Some(line))], "{methods}\n{:?}", trace.stop());
        assert!(!trace.stderr.contains("hanoi") && trace.stderr.lines().count() < 15);
    }
}

#[test]
#[ignore = "needs Java"]
fn errors_quote_the_students_own_lines() {
    let trace = java("\nstatic int f(int n) { if (n > 0) return \"a\"; return 0; }", "f(1)");
    let (line, text) = trace.stop().unwrap();
    assert_eq!((trace.outcome, line), (RunOutcome::NotCompiled, Some(2)));
    assert!(text.contains("String cannot be converted to int"), "{text}");
    assert!(
        trace.stderr.contains("\nstatic int f(int n) { if (n > 0) return \"a\"; return 0; }\n")
    );

    let trace = java("static int f(int n) {\nreturn 6 / n + f(n - 1); }", "f(1)");
    assert_eq!(trace.stop(), Some((Some(2), "ArithmeticException: / by zero")));
    assert_eq!(trace.events.last().unwrap().depth, 2);
    let trace = trace_with("Empty.java", "class Empty {}", &Options::default());
    assert!(trace.stop().unwrap().1.contains("nowhere to start"));
}

#[test]
#[ignore = "needs Java"]
fn a_renamed_file_from_windows_gets_its_arguments_and_its_memory() {
    let main = "byte[] most = new byte[7 << 20]; f(args[0])";
    let text =
        format!("\u{feff}{}", source("static void f(String s) {}", main).replace('\n', "\r\n"));
    let caps = Caps { memory: 8 << 20, ..Caps::DEFAULT };
    let options = Options { args: vec!["-x".into()], caps, ..Options::default() };
    let trace = trace_with("my work (2).JAVA", text, &options);
    assert_eq!((labels(&trace), trace.outcome), (vec!["f(\"-x\")".into()], RunOutcome::Finished));
}

#[test]
#[ignore = "needs Java"]
fn a_program_of_two_files_runs_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Student.java");
    fs::write(&path, source("", "System.out.print(Other.SIZE)")).unwrap();
    fs::write(path.with_file_name("Other.java"), "class Other { static int SIZE = 4; }").unwrap();
    let program = SourceFile::open(&path).unwrap();
    let trace = hanoi_languages::trace(&program, &Options::default(), &|| false).unwrap();
    assert_eq!((trace.is_traced, trace.output().as_str()), (false, "4"));
    assert!(trace.notes[0].contains("ran as it is"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
