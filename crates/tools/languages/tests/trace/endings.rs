//! Programs that do not compile, cannot be traced, or pass a limit.

use std::fs;
use std::time::Duration;

use hanoi_languages::{MAX_SOURCE, Options, SourceFile};
use hanoi_runner::Caps;
use hanoi_trace::{
    Event, Kind, MAX_DEPTH, MAX_EVENTS, MAX_VALUE, RunOutcome, Trace, count_calls, deepest,
};

use crate::{labels, python, rust, trace_with};

fn count(trace: &Trace, is_counted: impl Fn(&Kind) -> bool) -> usize {
    trace.events.iter().filter(|event| is_counted(&event.kind)).count()
}

#[test]
fn a_compile_error_is_in_the_students_own_text() {
    let trace = rust("fn one() -> u32 {\n    let x: u32 = \"1\";\n    x\n}\nfn main() { one(); }");
    assert_eq!(trace.outcome, RunOutcome::NotCompiled);
    assert_eq!(trace.stop(), Some((Some(2), "The program does not compile: mismatched types")));
    assert!(trace.stderr.contains("student.rs:2:18"), "{}", trace.stderr);
    assert!(!trace.stderr.contains("hanoi_"), "{}", trace.stderr);

    assert_eq!(rust("fn main() {\n    let x = ;\n}").stop().unwrap().0, Some(2));
    assert_eq!(rust("fn f() { 1 }\nfn main() { f() }").outcome, RunOutcome::NotCompiled);
    assert_eq!(rust("").outcome, RunOutcome::NotCompiled);
}

#[test]
#[ignore = "needs Python"]
fn a_syntax_error_has_its_line() {
    let trace = python("print(1)\ndef f():\nreturn 1\n");
    assert_eq!((trace.outcome, trace.stop().unwrap().0), (RunOutcome::NotCompiled, Some(3)));
    assert!(trace.stderr.contains("IndentationError") && !trace.stderr.contains("hanoi_"));
}

#[test]
fn a_program_that_cannot_be_traced_runs_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.rs");
    fs::write(folder.path().join("other.rs"), "pub const N: u8 = 7;").unwrap();
    fs::write(&path, "mod other;\nfn main() { println!(\"{}\", other::N); }").unwrap();
    let program = SourceFile::open(&path).unwrap();
    let trace = hanoi_languages::trace(&program, &Options::default(), &|| false).unwrap();
    assert_eq!((trace.outcome, trace.is_traced), (RunOutcome::Finished, false));
    assert_eq!(trace.output(), "7\n");
    assert!(trace.notes[0].contains("could not be traced"));

    // The lab's text can be newer than the file, which must not run in its place.
    let edited = SourceFile { source: "fn main() { x }".into(), ..program };
    let trace = hanoi_languages::trace(&edited, &Options::default(), &|| false).unwrap();
    assert_eq!(trace.outcome, RunOutcome::NotCompiled);
}

#[test]
fn deep_nesting_is_refused_before_the_parser_sees_it() {
    let nested = |depth, open: &str, close: &str| {
        let source = format!("fn f() {{ {}1{}; }}", open.repeat(depth), close.repeat(depth));
        hanoi_languages::rust::instrument(&source).is_ok()
    };
    for (open, close) in [("(", ")"), ("!", ""), ("1+", "")] {
        assert!(nested(1900, open, close), "{open}");
        assert!(!nested(MAX_SOURCE / 3, open, close), "{open}");
    }
}

/// The same text with CRLF and a byte order mark, in UTF-8 and in UTF-16.
fn as_windows_saves_it(text: &str) -> [Vec<u8>; 2] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
}

#[test]
fn rust_is_traced_however_it_was_saved() {
    let source = "#!/bin/rust\nfn f(é: char) -> char {\n    é\n}\nfn main() {\n    f('é');\n}\n";
    let clean = rust(source);
    assert_eq!(labels(&clean), ["f('é')"]);
    for bytes in as_windows_saves_it(source) {
        assert_eq!(trace_with("STUDENT.RS", bytes, &Options::default()), clean);
    }
    let [_, wrong] = as_windows_saves_it("fn main() {\n    f();\n}");
    assert_eq!(trace_with("a.rs", wrong, &Options::default()).stop().unwrap().0, Some(2));
}

#[test]
#[ignore = "needs Python"]
fn python_is_traced_however_it_was_saved() {
    let source = "def f(text):\n    return text\nprint(f('é'))\n";
    for bytes in as_windows_saves_it(source) {
        assert_eq!(trace_with("STUDENT.PY", bytes, &Options::default()), python(source));
    }
}

/// Each program prints "done": after going too deep, after too many calls, and after a long loop.
fn assert_limits(deep: Trace, long: Trace, looping: Trace) {
    assert_eq!((deep.outcome, deepest(&deep.events)), (RunOutcome::Finished, MAX_DEPTH));
    assert_eq!(count_calls(&deep.events), MAX_DEPTH);
    assert_eq!((deep.rest.as_str(), deep.stop()), ("done\n", None));
    let Some(Kind::Call { arguments, .. }) =
        deep.events.iter().map(|event| &event.kind).rfind(|kind| matches!(kind, Kind::Call { .. }))
    else {
        panic!("no call")
    };
    assert_eq!(arguments[0].value.chars().count(), MAX_VALUE);
    assert!(arguments[0].value.ends_with('…'));

    assert_eq!((long.outcome, count_calls(&long.events)), (RunOutcome::Finished, MAX_EVENTS / 2));
    assert_eq!((long.cut().is_some(), long.output().as_str()), (true, "done\n"));

    assert_eq!((looping.outcome, looping.output().trim()), (RunOutcome::Finished, "done"));
    assert_eq!(labels(&looping), ["f()"]);
    assert!(count(&looping, |kind| *kind == Kind::Line) <= MAX_EVENTS);
    assert!(matches!(looping.events.last(), Some(Event { line: None, .. })));
}

#[test]
fn the_limits_in_rust() {
    assert_limits(
        rust(
            "fn f(s: String) { if s.len() < 900 { f(s + \"é\") } }\nfn main() { f(String::new()); println!(\"done\") }",
        ),
        rust("fn f() {}\nfn main() { for _ in 0..30_000 { f() } println!(\"done\") }"),
        rust("fn f() { println!(\"done\") }\nfn main() { for _ in 0..99_999 { 1; } f() }"),
    );
}

#[test]
#[ignore = "needs Python"]
fn the_limits_in_python() {
    assert_limits(
        python("def f(s):\n  try: f(s + 'é')\n  except RecursionError: pass\nf('')\nprint('done')"),
        python("def f(): pass\nfor _ in range(30_000): f()\nprint('done')"),
        python("def f(): print('done')\nfor _ in range(99_999): pass\nf()"),
    );
}

#[test]
fn a_loop_is_stopped_at_its_cap_with_the_calls_so_far() {
    let caps = Caps { time: Duration::from_millis(300), ..Caps::DEFAULT };
    let source = "fn wait(n: u8) { loop {} }\nfn main() { wait(1) }";
    let trace = trace_with("a.rs", source, &Options { caps, ..Options::default() });
    assert_eq!((trace.outcome, labels(&trace)), (RunOutcome::Failed, vec!["wait(1)".into()]));
    assert!(trace.stop().unwrap().1.contains("--time-limit"));
}

#[test]
fn the_output_cap_counts_only_what_the_program_printed() {
    let source = "fn f() { print!(\"x\") }\nfn main() { for _ in 0..100 { f() } }";
    let outcome = |output| {
        let options = Options { caps: Caps { output, ..Caps::DEFAULT }, ..Options::default() };
        trace_with("a.rs", source, &options).outcome
    };
    assert_eq!([outcome(100), outcome(99)], [RunOutcome::Finished, RunOutcome::Failed]);
}

#[test]
fn a_thread_that_holds_standard_output_does_not_block_the_trace() {
    let trace = rust(
        "fn f(n: u8) { if n > 0 { f(n - 1) } }
         fn both() { std::thread::spawn(|| f(5)).join().unwrap() }
         fn main() {
             let _held = std::io::stdout().lock();
             std::thread::spawn(|| f(1)).join().unwrap();
             both();
         }",
    );
    assert_eq!(trace.outcome, RunOutcome::Finished);
    assert_eq!(labels(&trace), ["f(1)", "f(0)", "both()"]);
    assert!(trace.notes[0].contains("One thread"));
}

#[test]
#[ignore = "needs Python"]
fn python_is_traced_on_a_thread_of_its_own() {
    let trace = python(
        "from threading import Thread
def f(n): n and f(n - 1)
def both(): t = Thread(target=f, args=[5]); t.start(); t.join()
t = Thread(target=f, args=[1]); t.start(); t.join()
both()",
    );
    assert_eq!(labels(&trace), ["f(1)", "f(0)", "both()"]);
    assert!(trace.notes[0].contains("One thread"));
}

#[test]
fn a_caught_panic_ends_its_calls_and_not_the_program() {
    let trace = rust(
        "fn f(n: u8) { f(n - 1) }
         fn main() { let _ = std::panic::catch_unwind(|| f(1)); std::process::exit(4) }",
    );
    assert_eq!(count(&trace, |kind| matches!(kind, Kind::Return { .. })), 2);
    assert!(trace.stop().unwrap().1.contains("exit code 4"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_grows_for_ever_is_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("log");
    let source = format!(
        "fn main() {{ let mut file = std::fs::File::create({file:?}).unwrap();
         std::io::copy(&mut std::io::repeat(1), &mut file).unwrap(); }}"
    );
    let caps = Caps { output: 1 << 20, ..Caps::DEFAULT };
    let trace = trace_with("student.rs", source, &Options { caps, ..Options::default() });
    assert!(trace.stop().unwrap().1.contains("4 MB of files"), "{:?}", trace.stop());
    assert_eq!(fs::metadata(file).unwrap().len(), 4 << 20);
}
