//! `hanoi trace`, as a student runs it.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, command, finish, refusal};
use hanoi_languages::rust;
use hanoi_runner::{Caps, Language};
use hanoi_trace::{RunOutcome, Trace, count_calls};
use serde_json::{Value, json};

const FACTORIAL: &str = "\
fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    n * factorial(n - 1)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<String> = std::env::args().skip(1).collect();
    println!(\"{} {words:?}\", factorial(text.trim().parse().unwrap()));
}
";

fn trace(name: &str, source: &str, args: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    finish(command(&["trace", name]).args(args).current_dir(folder.path()))
}

fn events(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_tree_has_arguments_results_and_prints() {
    let run = trace("factorial.rs", FACTORIAL, &["--input", "3", "--", "--json", "b c"]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    assert!(run.stdout.contains("> 6 [\"--json\", \"b c\"]\n"));
    insta::assert_snapshot!("factorial", run.stdout);
}

#[test]
fn json_is_one_object_a_line() {
    let run = trace("factorial.rs", FACTORIAL, &["--input", "1", "--json"]);
    let call = |depth, n| {
        let arguments = json!([{"name": "n", "value": n}]);
        json!({"event": "call", "depth": depth, "line": 1, "function": "factorial", "arguments": arguments})
    };
    let back = |depth, line| json!({"event": "return", "depth": depth, "line": line, "function": "factorial", "value": "1"});
    let print = json!({"event": "print", "depth": 0, "line": 11, "text": "1 []\n"});
    let set = |line, name, value| json!({"event": "set", "depth": 0, "line": line, "name": name, "value": value, "frame": 0});
    let sets = [set(9, "text", "\"1\\n\""), set(10, "words", "[]")];
    let calls = [call(1, "1"), call(2, "0"), back(2, 3), back(1, 5), print];
    assert_eq!(events(&run), [&sets[..], &calls].concat());
}

#[test]
fn a_failure_is_the_last_event_and_exits_1() {
    let last = |source, args: &[&str]| {
        let run = trace("a.rs", source, &[&["--json"], args].concat());
        assert_eq!(run.code, Some(1));
        let event = events(&run).pop().unwrap();
        (event["event"].clone(), event["line"].clone(), run.stderr)
    };
    let (event, line, stderr) = last(FACTORIAL, &[]);
    assert_eq!((event, line), (json!("error"), json!(11)));
    assert!(stderr.contains("panicked at a.rs:11:") && stderr.contains("no input"), "{stderr}");
    // The product overflows after the recording has ended.
    assert_eq!(last(FACTORIAL, &["--input", "300"]).1, 5);
    assert_eq!(last("fn main() {\n    1\n}", &[]).1, 2);
}

#[test]
fn a_program_that_passes_a_limit_finishes() {
    let source = FACTORIAL.replace("n * ", "n + ");
    let run = trace("sum.rs", &source, &["--input", "300"]);
    assert!(run.code == Some(0) && run.stdout.contains("\n45151 []\n"), "{}", run.stdout);
    let events = events(&trace("sum.rs", &source, &["--input", "300", "--json"]));
    let [.., cut, print] = &events[..] else { panic!() };
    assert_eq!((&cut["event"], &print["text"]), (&json!("cut"), &json!("45151 []\n")));
}

#[test]
fn a_finding_has_its_kind_and_its_line() {
    let source = FACTORIAL.replace("n * factorial(n - 1)", "factorial(n - 1);\n    n");
    let run = trace("lost.rs", &source, &["--input", "3", "--json"]);
    let last = events(&run).pop().unwrap();
    assert_eq!(run.code, Some(0));
    assert_eq!(
        json!([last["event"], last["kind"], last["line"]]),
        json!(["finding", "result-unused", 5])
    );
}

#[test]
fn helpers_are_shown_when_asked_for() {
    let source =
        FACTORIAL.replace("n == 0", "is_zero(n)") + "fn is_zero(n: u64) -> bool { n == 0 }";
    let shows = |args: &[&str]| trace("a.rs", &source, args).stdout.contains("is_zero(0) → true");
    assert_eq!([shows(&["--input", "1"]), shows(&["--input", "1", "--all"])], [false, true]);
}

#[test]
fn an_old_books_static_mut_compiles() {
    let source = "static mut N: u8 = 4;\nfn main() { unsafe { println!(\"{}\", N) } }";
    assert!(trace("a.rs", source, &[]).stdout.starts_with("> 4\n"));
}

#[test]
fn a_students_bug_is_found() {
    let run = common::hanoi(&["trace", "tests/programs/sum_down.rs"]);
    assert_eq!(run.code, Some(1));
    assert!(run.stdout.replace('\n', " ").contains("n steps over it"));
    insta::assert_snapshot!("sum_down", run.stdout);
}

#[test]
fn a_program_cannot_drive_the_terminal() {
    let source = r#"fn main() { println!("\x1b[2J"); eprintln!("\x1b[2J"); panic!("\u{9b}2J") }"#;
    let run = trace("a.rs", source, &[]);
    assert!(run.stdout.contains("> \\u{1b}[2J"));
    assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\u{9b}']));
}

#[test]
fn files_that_cannot_be_traced_are_refused() {
    assert!(refusal(&["trace", "hanoi.c"]).contains("only Rust, Python and Java"));
    assert!(refusal(&["trace", "missing.py"]).contains("cannot read missing.py"));
    let run = trace("large.py", &"#".repeat(256 * 1024 + 1), &[]);
    assert!(run.code == Some(2) && run.stderr.contains("256 KB"));
}

#[cfg(unix)]
#[test]
fn a_missing_python_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "").unwrap();
    let run = finish(command(&["trace", "a.py"]).current_dir(&folder).env("PATH", folder.path()));
    assert!(run.code == Some(2) && run.stderr.contains("install Python"), "{}", run.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_damaged_cache_is_replaced() {
    let cache = tempfile::tempdir().unwrap();
    let run = || {
        let mut trace = command(&["trace", "tests/programs/sum_down.rs"]);
        finish(trace.env("XDG_CACHE_HOME", cache.path())).stdout
    };
    let first = run();
    let library = fs::read_dir(cache.path().join("hanoi")).unwrap().next().unwrap().unwrap().path();
    fs::write(&library, "damaged").unwrap();
    assert_eq!(run(), first);
    assert_ne!(fs::read(&library).unwrap(), b"damaged");
}

/// Builds `checks/NAME.rs` of a handout, with the libraries that are beside it, and runs it.
fn build_and_run(handout: &Path, name: &str) -> hanoi_runner::Run {
    let folder = tempfile::tempdir().unwrap();
    let libraries = handout.to_str().unwrap();
    let flags = ["-L", libraries, "--extern=kit", "--extern=hanoi_tracer", "-Awarnings"];
    let source = handout.join(format!("checks/{name}.rs"));
    let rust = Language::Rust.toolchain().unwrap();
    let program = hanoi_runner::build(rust, &source, folder.path(), &flags);
    hanoi_runner::run(program.unwrap().command(), b"", &Caps::DEFAULT).unwrap()
}

#[test]
#[ignore = "slow: builds every exercise twice"]
fn tracing_changes_no_solution_of_an_exercise() {
    let folder = tempfile::tempdir().unwrap();
    let handout = &folder.path().join("handout");
    assert_eq!(common::hanoi(&["assign", handout.to_str().unwrap()]).code, Some(0));
    fs::write(handout.join("hanoi_tracer.rs"), rust::RUNTIME).unwrap();
    for library in ["checks/kit.rs", "hanoi_tracer.rs"] {
        let mut rustc = Language::Rust.toolchain().unwrap().command();
        rustc.args(["--edition=2024", "--crate-type=rlib", library]).current_dir(handout);
        assert!(rustc.status().unwrap().success());
    }

    let mut traced = 0;
    for exercise in fs::read_dir("../exercises").unwrap() {
        let exercise = exercise.unwrap();
        let Ok(solution) = fs::read_to_string(exercise.path().join("solution.rs")) else {
            continue;
        };
        let name = exercise.file_name().into_string().unwrap();
        let run = |answer: &str| {
            fs::write(handout.join(format!("answers/{name}.rs")), answer).unwrap();
            Trace::read(&solution, &build_and_run(handout, &name), &Caps::DEFAULT)
        };
        let (plain, trace) = (run(&solution), run(&rust::instrument(&solution).unwrap().source));
        assert_eq!(
            (trace.output(), trace.outcome),
            (plain.output(), RunOutcome::Finished),
            "{name}"
        );
        assert_eq!(trace.stderr, plain.stderr, "{name}");
        assert!(count_calls(&trace.events) > 0 && trace.findings.is_empty(), "{name}");
        traced += 1;
    }
    assert!(traced >= 19);
}
