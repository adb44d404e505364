//! A made-up class, with right answers, known wrong ones and runaways.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace;

pub const EXERCISES: [&str; 5] =
    ["fix-parking", "pull-out", "count-copies", "neighbours-only", "own-stack"];
/// Only the first course has exercises in Java.
pub const FIRST_COURSE: [&str; 5] =
    ["fix-parking", "pull-out", "count-copies", "neighbours-only", "sum-digits"];

pub struct Dialect {
    pub ending: &'static str,
    /// What `assign` and `grade` need to be told.
    pub flag: &'static str,
    /// How a function's first line begins and ends.
    signature: (&'static str, &'static str),
    /// Every tenth student has one of these at the start of a function.
    runaways: [&'static str; 4],
    /// With a number for `#`, this makes a copy differ from every other by more than a comment.
    constant: &'static str,
    /// What an exercise's answer is called, without its ending.
    stem: fn(&str) -> String,
}

pub const RUST: Dialect = Dialect {
    ending: "rs",
    flag: "",
    signature: ("pub fn ", " {\n"),
    runaways: [
        "loop {}",
        r#"loop { println!("still going"); }"#,
        "fn deeper() { deeper() } deeper();",
        "let mut hoard = Vec::new(); loop { hoard.push([1u8; 4096]); }",
    ],
    constant: "pub const COPY: usize = #;",
    stem: str::to_owned,
};

pub const PYTHON: Dialect = Dialect {
    ending: "py",
    flag: " --language python",
    signature: ("def ", ":\n"),
    runaways: [
        "while True: pass",
        r#"while True: print("still going")"#,
        "deeper = lambda: deeper(); deeper()",
        r#"hoard = [b"1" * (4096 + n % 2) for n in range(10**9)]"#,
    ],
    constant: "COPY = #",
    stem: str::to_owned,
};

/// Java refuses a statement that follows an endless loop, unless the loop is behind an `if`.
pub const JAVA: Dialect = Dialect {
    ending: "java",
    flag: " --language java",
    signature: ("    static ", ") {\n"),
    runaways: [
        "if (true) while (true) {}",
        r#"if (true) while (true) System.out.println("still going");"#,
        "new Object() { void deeper() { deeper(); } }.deeper();",
        "if (true) for (var hoard = new java.util.ArrayList<byte[]>();;) hoard.add(new byte[4096]);",
    ],
    constant: "class Copy { static int number = #; }",
    stem: |name| name.split('-').map(hanoi_text::capitalise).collect(),
};

impl Dialect {
    pub fn solution(&self, exercise: &str) -> Result<String> {
        workspace::read(&folder(exercise).join("solution").with_extension(self.ending))
    }

    pub fn file_name(&self, exercise: &str) -> String {
        format!("{}.{}", (self.stem)(exercise), self.ending)
    }

    /// Writes a class in which no two answers are alike, and returns the total that each deserves.
    pub fn write_class(&self, class: &Path, set: &[&str], students: usize) -> Result<Vec<usize>> {
        let mut totals = vec![0; students];
        let known = tempfile::tempdir()?;
        let mut write = Command::new(env!("CARGO"));
        write.args(["run", "--quiet", "--example", "wrong-answers"]).arg(known.path());
        ensure!(write.current_dir(workspace::root()).status()?.success(), "no wrong answers");
        for (student, total) in totals.iter_mut().enumerate() {
            let answers = class.join(format!("student-{:04}/answers", student + 1));
            fs::create_dir_all(&answers)?;
            for (index, exercise) in set.iter().enumerate() {
                let code = if student % 10 == 0 && index == student / 10 % set.len() {
                    self.runaway(exercise, student / 10)?
                } else if (student + index) % 4 == 1 {
                    self.wrong(&known.path().join(exercise), student / 4)?
                } else {
                    *total += 1;
                    self.solution(exercise)?
                };
                let constant = self.constant.replace('#', &student.to_string());
                fs::write(answers.join(self.file_name(exercise)), format!("{code}\n{constant}\n"))?;
            }
        }
        Ok(totals)
    }

    fn runaway(&self, exercise: &str, turn: usize) -> Result<String> {
        let (mut code, (opening, closing)) = (self.solution(exercise)?, self.signature);
        let start = code.find(opening).context("a solution has a function")?;
        let body = start + code[start..].find(closing).context("it has a body")? + closing.len();
        code.insert_str(body, &format!("    {}\n", self.runaways[turn % self.runaways.len()]));
        Ok(code)
    }

    fn wrong(&self, known: &Path, turn: usize) -> Result<String> {
        let mut wrong = workspace::files(known)?;
        wrong.retain(|file| file.extension().is_some_and(|ending| ending == self.ending));
        workspace::read(&wrong[turn % wrong.len()])
    }
}

fn folder(exercise: &str) -> PathBuf {
    workspace::root().join("crates/exercises").join(exercise)
}
