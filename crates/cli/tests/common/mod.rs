//! Runs the real program.

// Each test file is a crate of its own, and uses only some of these.
#![allow(dead_code)]

use std::io::{Seek, Write};
use std::process::Command;

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("HANOI_LANGUAGE");
    command
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn hanoi(args: &[&str]) -> Run {
    finish(&mut command(args))
}

pub fn hanoi_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    finish(command(args).stdin(file))
}

/// Asserts that the call is refused in one line, with exit code 2, and returns the line.
#[track_caller]
pub fn refusal(args: &[&str]) -> String {
    let run = hanoi(args);
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args:?}");
    assert_eq!(run.stderr.lines().count(), 1, "{args:?}: {}", run.stderr);
    run.stderr
}
