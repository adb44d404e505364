//! Makes a program of an answer and its check, and runs it in a scratch folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hanoi_runner::{Caps, Ending, Interrupts, Run};

use super::Cancelled;
use super::compiler::Compiler;
use crate::{Exercise, files};

pub enum Trial {
    /// How the compiler ended, having made no program.
    Refused(Run),
    Ran(Run),
}

pub fn root_path(exercise: &Exercise) -> String {
    format!("checks/{}.rs", exercise.name)
}

/// The root of an exercise's program, which joins its check to the answer and the kit.
pub fn root(exercise: &Exercise) -> String {
    let Exercise { check, stack_kb, practice, .. } = exercise;
    // The first cases are too small to show much.
    let (answer, example) = (exercise.answer_path(), &practice[practice.len() / 3].input);
    format!(
        r#"//! Runs your answer. `hanoi` uses its own copy of this file.

// A starter has parameters that it does not use yet.
#![allow(unused)]

#[macro_use]
extern crate kit;

#[path = "../{answer}"]
mod answer;

{check}
fn main() {{
    kit::run(check, {example:?}, {stack_kb});
}}
"#
    )
}

pub fn try_out(
    compiler: &Compiler,
    exercise: &Exercise,
    answer: &str,
    caps: &Caps,
    cancelled: &dyn Fn() -> bool,
) -> Result<Trial> {
    // Held until the scratch folder is gone, so that Ctrl-C leaves nothing behind.
    let _interrupts = Interrupts::hold()?;
    let folder = tempfile::Builder::new().prefix("hanoi-").tempdir();
    let folder = folder.context("cannot make a scratch folder")?;
    let scratch = &std::path::absolute(folder.path())?;
    files::write(&scratch.join(root_path(exercise)), root(exercise))?;
    files::write(&scratch.join(exercise.answer_path()), answer)?;

    let program = format!("exercise{EXE_SUFFIX}");
    let build = compiler.build(scratch, &root_path(exercise), &program, cancelled)?;
    if build.ending != Ending::Exited(0) {
        return Ok(Trial::Refused(build));
    }
    let mut command = Command::new(scratch.join(program));
    command.arg("--check").current_dir(scratch).env_clear();
    command.envs(env::var_os("SystemRoot").map(|path| ("SystemRoot", path))); // For Windows.
    let inputs: String = exercise.cases().flat_map(|case| [case.input.trim(), "\n"]).collect();
    let run = hanoi_runner::run_until(command, inputs.as_bytes(), caps, cancelled);
    let run = run.context("cannot run a program in the temporary folder; set TMPDIR to another")?;
    ensure!(run.ending != Ending::Cancelled, Cancelled);
    Ok(Trial::Ran(run))
}
