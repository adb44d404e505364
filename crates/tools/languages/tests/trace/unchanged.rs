//! Tracing never changes what a program prints or how it ends, and finds no fault in ours.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_languages::{Options, SourceFile};
use hanoi_runner::{Caps, Ending, Language, Run};
use hanoi_trace::{FindingKind, RunOutcome, Trace, count_calls, whole_tree};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn run_plainly(path: &Path, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let toolchain = Language::of(path).unwrap().toolchain().unwrap();
    let mut command = hanoi_runner::build(toolchain, path, folder.path(), &[]).unwrap().command();
    command.env("RUST_BACKTRACE", "0");
    hanoi_runner::run(command, input.as_bytes(), &Caps::DEFAULT).unwrap()
}

#[track_caller]
pub fn assert_unchanged(path: &Path, input: &str) -> Trace {
    let options = Options { input: input.into(), ..Options::default() };
    let trace =
        hanoi_languages::trace(&SourceFile::open(path).unwrap(), &options, &|| false).unwrap();
    let plain = run_plainly(path, input);
    assert!(trace.is_traced, "{path:?}: {:?}", trace.notes);
    assert_eq!(trace.output(), String::from_utf8(plain.stdout).unwrap(), "{path:?}");
    // A panic names its thread by a number that differs from run to run.
    let steady = |stderr: &str| -> Vec<String> {
        let end = |line: &str| line.rsplit(" panicked at ").next().unwrap().to_string();
        stderr.lines().map(end).collect()
    };
    assert_eq!(steady(&trace.stderr), steady(str::from_utf8(&plain.stderr).unwrap()), "{path:?}");
    let expected =
        if plain.ending == Ending::Exited(0) { RunOutcome::Finished } else { RunOutcome::Failed };
    assert_eq!(trace.outcome, expected, "{path:?}: {:?}", trace.stop());
    trace
}

/// The lessons whose programs show the slow way, on purpose.
const REPEAT_WORK: [&str; 2] = ["12-four-pegs", "14-memoisation"];

#[track_caller]
fn calls_without_a_fault(path: &Path) -> usize {
    let trace = assert_unchanged(path, "");
    let is_slow = REPEAT_WORK.iter().any(|lesson| path.to_string_lossy().contains(lesson));
    for finding in &trace.findings {
        assert!(is_slow && finding.kind == FindingKind::RepeatedWork, "{path:?}: {}", finding.text);
    }
    count_calls(&trace.events)
}

/// The files with this extension in one folder of every lesson.
fn in_lessons(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        |path: PathBuf| fs::read_dir(path).into_iter().flatten().map(|it| it.unwrap().path());
    let crates = entries(Path::new(HERE).ancestors().nth(2).unwrap().into());
    let is_lesson =
        |path: &PathBuf| path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit();
    let files = crates.filter(is_lesson).flat_map(|lesson| entries(lesson.join(folder)));
    files.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

#[test]
fn in_many_kinds_of_rust_function() {
    let trace = assert_unchanged(&Path::new(HERE).join("tests/programs/features.rs"), "");
    assert!(trace.stop().unwrap().1.contains("exit code 3"));
    insta::assert_snapshot!("rust_features", whole_tree(&trace.events));
}

#[test]
#[ignore = "needs Python"]
fn in_many_kinds_of_python_function() {
    // Under its own name, the linters would ask it to be better Python.
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("features.py");
    fs::write(&path, include_str!("../programs/features.py.txt")).unwrap();
    let trace = assert_unchanged(&path, "");
    assert!(trace.stop().unwrap().1.contains("exit code 3"));
    insta::assert_snapshot!("python_features", whole_tree(&trace.events));
}

#[test]
fn in_a_panic_and_its_column() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two words.rs");
    let source = "fn f(n: u8) -> u8 { let é = 1; match n { 9 => 0, _ => f(n - é) } }\n\
                  fn main() { f(1); }";
    fs::write(&path, source).unwrap();
    assert!(assert_unchanged(&path, "").stderr.contains("two words.rs:1:57"));
}

#[test]
#[ignore = "needs Python"]
fn in_a_traceback() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.py");
    fs::write(folder.path().join("neighbour.py"), "def half(n):\n    return 1 / n\n").unwrap();
    let source =
        "from neighbour import half\ndef f(n):\n    return half(n) + f(n - 1)\nf(int(input()))";
    fs::write(&path, source).unwrap();
    let trace = assert_unchanged(&path, "2");
    assert_eq!(trace.stop(), Some((Some(3), "ZeroDivisionError: division by zero")));
    assert_eq!(trace.events.last().unwrap().depth, 3);
}

#[test]
#[ignore = "slow: builds every lesson's example twice"]
fn in_every_try_rs() {
    let mut examples = in_lessons("examples", "rs");
    examples.retain(|path| path.ends_with("try.rs"));
    assert_eq!(examples.len(), in_lessons("", "md").len(), "every lesson has one");
    let calls = examples.iter().map(|path| calls_without_a_fault(path));
    assert!(calls.sum::<usize>() > examples.len());
}

#[test]
#[ignore = "needs Python"]
fn in_every_python_program_of_the_lessons() {
    let programs = in_lessons("languages", "py");
    let calls = programs.iter().map(|path| calls_without_a_fault(path));
    assert!(calls.sum::<usize>() > programs.len());
}

#[test]
#[ignore = "needs Java"]
fn in_every_java_program_of_the_lessons() {
    let programs = in_lessons("languages", "java");
    let calls = programs.iter().map(|path| calls_without_a_fault(path));
    assert!(calls.sum::<usize>() > programs.len());
}

#[test]
#[ignore = "needs Java"]
fn in_many_kinds_of_java_method() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Features.java");
    fs::write(&path, include_str!("../programs/features.java.txt")).unwrap();
    let trace = assert_unchanged(&path, "2 oak");
    assert!(trace.stop().unwrap().1.starts_with("IllegalStateException: é"));
    insta::assert_snapshot!("java_features", whole_tree(&trace.events));
}

/// The Rust ones need their handout, and so are in the tests of the `hanoi` program.
#[test]
#[ignore = "needs Python"]
fn in_every_python_solution_of_the_exercises() {
    let exercises = fs::read_dir(Path::new(HERE).join("../../exercises")).unwrap();
    let solutions = exercises.map(|folder| folder.unwrap().path().join("solution.py"));
    let solutions: Vec<PathBuf> = solutions.filter(|path| path.exists()).collect();
    assert!(!solutions.is_empty());
    for path in solutions {
        assert!(calls_without_a_fault(&path) > 0, "{path:?}");
    }
}
