//! Makes a program of an answer and its check, and runs it in a scratch folder.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Result, ensure};
use hanoi_runner::{Caps, Ending, Run, Scratch};

use super::compiler::{self, Compiler};
use super::retry;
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
    let build_and_run = |scratch: &Scratch, source: &str, input: &str, caps: &Caps| {
        let program = format!("exercise{EXE_SUFFIX}");
        let build = compiler.build(scratch, source, &program, cancelled)?;
        if build.ending != Ending::Exited(0) {
            return Ok(Trial::Refused(build));
        }
        let mut command = Command::new(scratch.path().join(program));
        command.arg("--check");
        retry::run(scratch, command, input, caps, cancelled).map(Trial::Ran)
    };
    let attempt = |scratch: &Scratch| {
        files::write(&scratch.path().join(root_path(exercise)), root(exercise))?;
        files::write(&scratch.path().join(exercise.answer_path()), answer)?;
        let inputs: String = exercise.cases().flat_map(|case| [case.input.trim(), "\n"]).collect();
        build_and_run(scratch, &root_path(exercise), &inputs, caps)
    };
    let is_doubtful = |trial: &Trial| match trial {
        Trial::Refused(build) => !compiler::blames_the_source(build),
        Trial::Ran(run) => run.hints_at_shortage(),
    };
    let control = |scratch: &Scratch| {
        let fill = format!("std::hint::black_box(vec![1u8; {}]);", retry::memory_to_prove(caps));
        let source = format!("extern crate kit; fn main() {{ {fill} }}");
        files::write(&scratch.path().join("control.rs"), source)?;
        match build_and_run(scratch, "control.rs", "", &retry::CONTROL_CAPS)? {
            Trial::Refused(build) => compiler::ensure_it_built(&build),
            Trial::Ran(run) => retry::ensure_it_ran(&run),
        }
    };
    let trial = retry::patiently(&attempt, &is_doubtful, &control)?;
    if let Trial::Refused(build) = &trial {
        // It takes `unsafe` code, or a huge `static`, to ask too much of the linker.
        let may_ask_too_much = answer.contains("unsafe") || answer.contains("static ");
        ensure!(
            !compiler::blames_the_linker(build) || may_ask_too_much,
            "the linker keeps failing, and no answer is at fault. It said:\n\n{}",
            hanoi_text::quote(&compiler::said(build), 10)
        );
    }
    Ok(trial)
}
