//! Source files become programs that get their arguments and their input.

use std::fs;
use std::path::Path;

use hanoi_runner::{BuildError, Caps, Ending, Language, MissingToolchain, build, run};

/// Builds a file, and returns what it prints when its argument is `7`.
fn printed_by(name: &str, text: &str) -> Result<String, BuildError> {
    let [sources, built] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let source = sources.path().join(name);
    fs::write(&source, text).unwrap();
    let toolchain = Language::of(&source).unwrap().toolchain().unwrap();
    let mut command = build(toolchain, &source, built.path(), &[])?.command();
    command.arg("7");
    let run = run(command, b"", &Caps::DEFAULT).unwrap();
    assert_eq!(run.ending, Ending::Exited(0), "{name}: {}", run.stderr.escape_ascii());
    assert_eq!(fs::read_dir(&sources).unwrap().count(), 1, "{name} left files behind");
    Ok(String::from_utf8(run.stdout).unwrap().trim().into())
}

#[test]
fn the_extension_names_the_language() {
    let languages =
        ["a.py", "HANOI.C", "a.b.cc", "a.txt", "rs"].map(|name| Language::of(Path::new(name)));
    assert_eq!(
        languages,
        [Some(Language::Python), Some(Language::C), Some(Language::Cpp), None, None]
    );
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let message = MissingToolchain(Language::Java).to_string();
    assert!(message.starts_with("Java needs `javac` 17 or later") && message.contains("install"));
}

#[test]
fn rust_is_built_or_refused() {
    let echo = r#"fn main() { print!("{}", std::env::args().nth(1).unwrap()) }"#;
    assert_eq!(printed_by("week 3.v2.rs", echo).unwrap(), "7");
    let refusal = printed_by("a.rs", "fn main() { tower }").unwrap_err();
    assert!(matches!(refusal, BuildError::Refused(said) if said.contains("a.rs:1")));
}

#[test]
#[ignore = "needs the toolchains of the other six languages"]
fn the_other_languages_are_built_under_any_name() {
    let java = "public static void main(String[] args) { System.out.print(args[0]); }";
    for (name, text) in [
        ("week 3.py", "import sys; print(sys.argv[1])"),
        ("week 3.js", "console.log(process.argv[2])"),
        ("week 3.java", &format!("\u{feff}package uni.week3;\npublic class Towers {{ {java} }}")),
        ("Peg.java", &format!("public class Peg {{}} class Start {{ {java} }}")),
        ("WEEK 3.C", "#include <stdio.h>\nint main(int new, char **v) { puts(v[1]); }"),
        ("week 3.cpp", "#include <cstdio>\nint main(int, char **v) { std::puts(v[1]); }"),
        ("week 3.cs", "Console.Write(args[0]);"),
    ] {
        assert_eq!(printed_by(name, text).unwrap(), "7", "{name}");
    }
}
