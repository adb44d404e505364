//! `assign`, `exercise`, `hand-in` and `grade`, as a lecturer and a student use them.

#[path = "../common/mod.rs"]
mod common;

mod assign;
mod calls;
mod exercise;
mod formats;
mod grade;
mod java;
mod own;
mod python;
mod runaways;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::Run;
use hanoi_classroom::catalogue::{Choice, language};
use hanoi_classroom::wrong;
use serde_json::Value;

/// A folder to work in, which is removed afterwards.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    /// A desk that is a handout of the exercises in `only`.
    fn handout(only: &str) -> Desk {
        let desk = Desk::new();
        assert_eq!(desk.hanoi(&format!("assign . --only {only}")).code, Some(0));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn copy_folder(&self, from: &Path, name: &str) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{name}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.copy_folder(&entry.path(), &name);
            } else {
                self.write(&name, fs::read(entry.path()).unwrap());
            }
        }
    }

    fn command(&self, args: &str) -> Command {
        let mut command = common::command(&on_any_machine(args).split(' ').collect::<Vec<_>>());
        command.current_dir(self.0.path());
        command
    }

    fn hanoi(&self, args: &str) -> Run {
        common::finish(&mut self.command(args))
    }

    /// Asserts that the call is refused, and returns why.
    #[track_caller]
    fn refusal(&self, args: &str) -> String {
        let run = self.hanoi(args);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args}");
        run.stderr
    }

    /// The JSON verdict on one exercise. `args` is its name, and then any flags.
    fn verdict(&self, args: &str) -> Value {
        let run = self.hanoi(&format!("exercise --json {args}"));
        let all: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert_eq!(run.code, Some(i32::from(all["passed"] == 0)));
        all["exercises"][0].clone()
    }
}

/// `args`, so that they also grade on a machine that cannot confine.
fn on_any_machine(args: &str) -> String {
    let is_stuck = args.starts_with("grade") && hanoi_runner::confinement::obstacle().is_some();
    if is_stuck { format!("{args} --unconfined") } else { args.to_owned() }
}

fn built_in(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../exercises").join(path)
}

/// A built-in exercise's file, or a known wrong answer such as `pull-out/wrong/one-call.rs`.
fn source(path: &str) -> String {
    let Some((name, file)) = path.split_once("/wrong/") else {
        return fs::read_to_string(built_in(path)).unwrap();
    };
    let (wanted, end) = file.split_once('.').unwrap();
    let choice =
        Choice { only: vec![name.into()], language: language(end).ok(), ..Choice::default() };
    let known = wrong::answers(&choice.exercises().unwrap()[0], &built_in(name)).unwrap();
    known.into_iter().find(|it| it.name == wanted).unwrap().answer
}

/// The solution to `count-copies`, with `statement` at the start of its function.
fn counting_after(statement: &str) -> String {
    source("count-copies/solution.rs").replacen(" {\n", &format!(" {{ {statement}\n"), 1)
}

#[track_caller]
fn assert_says(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
