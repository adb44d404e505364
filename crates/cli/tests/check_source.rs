//! `hanoi check FILE`, where the file is source code.

mod common;

use std::fs;

use common::{Run, command, finish};
use serde_json::Value;

/// In each program, `FIRST` stands for the last two arguments of the first recursive call.
const RUST: &str = r#"fn go(n: u32, a: char, c: char, b: char) {
    if n > 0 { go(n - 1, a, FIRST); println!("disk {n}: {a} -> {c}"); go(n - 1, b, c, a); }
}
fn main() { go(std::env::args().nth(1).unwrap().parse().unwrap(), 'A', 'C', 'B'); }
"#;
const PYTHON: &str = r#"def go(n, a, c, b):
    if n:
        go(n - 1, a, FIRST)
        print(f"disk {n}: {a} → {c}")
        go(n - 1, b, c, a)
go(int(input("How many? ")), "A", "C", "B")
"#;
const JAVASCRIPT: &str = r#"function go(n, a, c, b) {
  if (n > 0) { go(n - 1, a, FIRST); console.log(a, "to", c); go(n - 1, b, c, a); }
}
go(Number(process.argv[2]), "left", "right", "middle");
"#;
const JAVA: &str = r#"package week3;
public class Towers {
  static void go(int n, char a, char c, char b) {
    if (n > 0) { go(n - 1, a, FIRST); System.out.println(a + " to " + c); go(n - 1, b, c, a); }
  }
  public static void main(String[] args) { go(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B'); }
}
"#;
const C: &str = r#"#include <stdio.h>
void go(int n, int a, int c, int b) {
  if (n) { go(n - 1, a, FIRST); printf("%d %d\n", a, c); go(n - 1, b, c, a); }
}
int main(void) { int n; scanf("%d", &n); go(n, 1, 3, 2); return 0; }
"#;
const CPP: &str = r#"#include <iostream>
void go(int n, char a, char c, char b) {
  if (n) { go(n - 1, a, FIRST); std::cout << a << "->" << c << '\n'; go(n - 1, b, c, a); }
}
int main() { int n; std::cin >> n; go(n, 'A', 'C', 'B'); }
"#;
const CSHARP: &str = r#"void Go(int n, char a, char c, char b) {
  if (n > 0) { Go(n - 1, a, FIRST); Console.WriteLine($"{a} to {c}"); Go(n - 1, b, c, a); }
}
Go(int.Parse(Console.ReadLine()), 'A', 'C', 'B');
"#;

fn right(code: &str) -> String {
    code.replace("FIRST", "b, c")
}

fn wrong(code: &str) -> String {
    code.replace("FIRST", "c, b")
}

fn check(files: &[(&str, impl AsRef<[u8]>)], options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut check = command(&[&["check"], options].concat());
    for (name, code) in files {
        fs::write(folder.path().join(name), code).unwrap();
        check.arg(name);
    }
    let run = finish(check.current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len(), "files were left behind");
    run
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_source_file_is_built_and_run_and_the_report_says_how() {
    let writes = right(RUST).replace("main() {", r#"main() { std::fs::write("log", "").unwrap();"#);
    let run = check(&[("hanoi.rs", writes)], &[]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    assert!(run.stdout.starts_with("The program is right for 1 to 10 disks."));
    assert!(run.stdout.contains("Ran hanoi.rs as Rust, with rustc"), "{}", run.stdout);
}

#[test]
fn files_are_capped_in_all_and_the_moves_before_that_are_judged() {
    let writes =
        r#"'B'); for name in 0..99 { std::fs::write(name.to_string(), [0; 1 << 16]).unwrap(); }"#;
    let files = [("hanoi.rs", right(RUST).replace("'B');", writes))];
    let run = check(&files, &["--disks", "3", "--output-limit", "1MB"]);
    let said = run.stdout.replace('\n', " ");
    assert!(run.code == Some(1) && said.starts_with("The moves are right for 3 disks"), "{said}");
    assert!(said.contains("it wrote more than 4 MB of files"), "{said}");
    assert_eq!(check(&files, &["--disks", "3", "--output-limit", "2MB"]).code, Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_may_write_large_files_as_a_build_does() {
    let folder = tempfile::tempdir().unwrap();
    let script = "read disks; echo 'A -> C'; exec head -c 9000000 /dev/zero > log";
    let mut check =
        command(&["check", "--disks", "1", "--output-limit", "1MB", "--", "sh", "-c", script]);
    assert_eq!(finish(check.current_dir(&folder)).code, Some(0));
    assert_eq!(fs::metadata(folder.path().join("log")).unwrap().len(), 9_000_000);
}

#[test]
fn a_mixed_class_gives_one_table() {
    let files = [
        ("right.rs", right(RUST)),
        ("wrong.rs", wrong(RUST)),
        ("fixed.rs", right(RUST).replace("std::env::args().nth(1).unwrap()", "\"3\"")),
        ("typo.rs", RUST.into()),
        ("moves.txt", "A -> B\nA -> C\nB -> C\n".into()),
    ];
    let run = check(&files, &[]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
    let verdicts = ["optimal", "illegal", "optimal", "failed", "optimal"];
    assert!(run.stdout.lines().skip(1).zip(verdicts).all(|(row, verdict)| row.contains(verdict)));
    insta::assert_snapshot!("class", run.stdout);
}

#[test]
fn a_compile_error_is_quoted() {
    let run = check(&[("typo.rs", RUST)], &[]);
    assert_eq!(run.code, Some(1));
    assert!(run.stdout.starts_with("typo.rs does not compile."), "{}", run.stdout);
    assert!(run.stdout.contains("FIRST") && run.stdout.contains("typo.rs:2"));
}

#[test]
fn a_file_saved_as_utf_16_is_the_same_program() {
    let text = format!("\u{feff}{}", right(RUST).replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(&[("HANOI.RS", bytes)], &["--disks", "4"]).code, Some(0));
}

#[test]
fn an_old_code_page_is_named_only_if_a_lost_character_matters() {
    let saved = |code: String| code.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let run = check(&[("hanoi.rs", saved(right(RUST) + "// déjà"))], &["--disks", "3"]);
    assert!(run.code == Some(0) && !run.stdout.contains("UTF-8"), "{}", run.stdout);
    let run = check(&[("hanoi.rs", saved(right(RUST).replace("go(", "déplace(")))], &[]);
    assert!(run.code == Some(1) && run.stdout.contains("not in UTF-8"), "{}", run.stdout);
}

#[test]
fn what_cannot_be_run_is_refused_with_the_reason() {
    let silent = RUST.split("fn main").next().unwrap().to_string() + "fn main() {}";
    for (code, options, reason) in [
        (right(&silent), &[][..], "nothing calls the function"),
        (
            r#"fn main() { std::fs::write("out.txt", "A C").unwrap(); }"#.into(),
            &[],
            "wrote the file out.txt",
        ),
        (right(RUST) + &" ".repeat(256 << 10), &[], "256 KB"),
        (right(RUST), &["--start", "AB"], "leave out --start"),
    ] {
        let run = check(&[("hanoi.rs", code)], options);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(reason) && !run.stderr.contains("{}"), "{}", run.stderr);
    }
}

#[test]
fn a_missing_toolchain_is_not_the_students_fault() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Towers.java"), right(JAVA)).unwrap();
    let run =
        finish(command(&["check", "Towers.java"]).current_dir(&folder).env("PATH", folder.path()));
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("Java needs `javac`"), "{}", run.stderr);
}

#[test]
#[ignore = "needs the toolchains of the other six languages"]
fn each_language_passes_fails_and_shows_its_errors() {
    let languages = [
        ("py", PYTHON),
        ("js", JAVASCRIPT),
        ("java", JAVA),
        ("c", C),
        ("cpp", CPP),
        ("cs", CSHARP),
    ];
    for (extension, code) in languages {
        let names = ["right", "wrong", "typo"].map(|name| format!("{name} 1.{extension}"));
        let run = check(&[(&*names[0], right(code)), (&names[1], wrong(code))], &["--json"]);
        let [right, wrong] = &objects(&run)[..] else { panic!("{extension}: {}", run.stderr) };
        assert_eq!(
            (&right["verdict"], &right["disks"]),
            (&"optimal".into(), &10.into()),
            "{right}"
        );
        assert!(wrong["likely_cause"].to_string().contains("first recursive call"), "{wrong}");

        let run = check(&[(&*names[2], code.replace("FIRST", "b, oops"))], &[]);
        assert!(run.code == Some(1) && run.stdout.contains("oops"), "{}{}", run.stdout, run.stderr);
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn moves_that_were_waiting_in_a_buffer_are_judged() {
    for (name, code) in [
        ("spins.py", wrong(PYTHON) + "while True: pass\n"),
        ("crashes.c", wrong(C).replace("return 0;", "*(volatile int *)0 = 0;")),
    ] {
        let run = check(&[(name, code)], &["--json", "--disks", "3", "--time-limit", "1"]);
        let object = &objects(&run)[0];
        assert_eq!(
            (&object["verdict"], &object["first_error"]["move"]),
            (&"failed".into(), &2.into())
        );
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn c_without_a_proper_main_is_explained() {
    let void = right(C).replace("int main", "void main").replace("return 0;", "exit(3);");
    let run = check(&[("void.c", format!("#include <stdlib.h>\n{void}"))], &[]);
    assert!(run.stdout.starts_with("The moves are right") && run.stdout.contains("`void main`"));
    let run = check(&[("none.c", right(C).replace("main", "start"))], &[]);
    assert!(run.code == Some(2) && run.stderr.contains("main"), "{}", run.stderr);
}

#[test]
#[ignore = "needs Java and a C compiler"]
fn a_program_in_two_files_is_told_that_only_one_is_built() {
    for file in [
        ("main.c", "void go(int); int main(void) { go(3); }"),
        ("main.c", "#include \"go.h\"\nint main(void) { go(3); }"),
        ("Main.java", "class Main { public static void main(String[] args) { Solver.go(3); } }"),
    ] {
        let Run { stdout, stderr, .. } = check(&[file], &[]);
        assert!(
            format!("{stdout}{stderr}").contains("Only the file that you name"),
            "{stdout}{stderr}"
        );
    }
}
