//! Builds a Rust answer, with its check and the kit.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Result, ensure};
use hanoi_files::write_new;
use hanoi_languages::rust::RUNTIME_CRATE;
use hanoi_runner::rustc::Library;
use hanoi_runner::{Ending, Run, Scratch};

use super::compiler::{self, ROOT};
use super::job::Job;
use super::retry;
use crate::Exercise;

pub const KIT: &str = include_str!("../../template/kit.rs");

const PLAIN: &str = "exercise";
const TRACED: &str = "traced";
/// The traced program records its calls only if this is in its environment.
const SWITCH: &str = "HANOI_TRACE";
/// How many times larger a traced call's frame is, roughly.
const TRACED_FRAME: usize = 4;

/// The root of an exercise's program in a handout.
pub fn root(exercise: &Exercise) -> String {
    join(exercise, &exercise.check, "", exercise.stack_kb.into())
}

fn join(exercise: &Exercise, check: &str, first_step: &str, stack_kb: usize) -> String {
    let (answer, example) = (exercise.answer_path(), &exercise.practice[exercise.example()].input);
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
    {first_step}kit::run(check, {example:?}, {stack_kb});
}}
"#
    )
}

pub fn build(job: Job, scratch: &Scratch) -> Result<Run> {
    write_root(job, scratch, "", 1)?;
    compile(job, scratch, job.answer, PLAIN, &[&job.libraries.kit])
}

pub fn build_traced(job: Job, scratch: &Scratch, instrumented: &str) -> Result<Run> {
    let switch =
        format!("if std::env::var_os({SWITCH:?}).is_none() {{ {RUNTIME_CRATE}::switch_off(); }} ");
    write_root(job, scratch, &switch, TRACED_FRAME)?;
    compile(job, scratch, instrumented, TRACED, &[&job.libraries.kit, &job.libraries.tracer])
}

pub fn command(scratch: &Scratch) -> Command {
    checking(scratch, PLAIN)
}

pub fn traced_command(scratch: &Scratch, is_recording: bool) -> Command {
    let mut command = checking(scratch, TRACED);
    command.envs(is_recording.then_some((SWITCH, "1")));
    command
}

/// Fails unless this machine can build and run a right program.
pub fn control(job: Job, scratch: &Scratch) -> Result<()> {
    let fill = format!("std::hint::black_box(vec![1u8; {}]);", retry::memory_to_prove(job.caps));
    write_new(&scratch.path().join(ROOT), format!("extern crate kit; fn main() {{ {fill} }}"))?;
    compiler::ensure_it_built(&compile(job, scratch, "", PLAIN, &[&job.libraries.kit])?)?;
    let caps = &retry::CONTROL_CAPS;
    retry::ensure_it_ran(&retry::run(scratch, command(scratch), "", caps, job.cancelled)?)
}

pub fn ensure_the_answer_is_at_fault(answer: &str, build: &Run) -> Result<()> {
    // It takes `unsafe` code, or a huge `static`, to ask too much of the linker.
    let may_ask_too_much = answer.contains("unsafe") || answer.contains("static ");
    ensure!(
        !compiler::blames_the_linker(build) || may_ask_too_much,
        "the linker keeps failing, and no answer is at fault. It said:\n\n{}",
        hanoi_text::quote(&compiler::said(build), 10)
    );
    Ok(())
}

/// The check has a file of its own, so that an error in it has the lecturer's line number.
fn write_root(job: Job, scratch: &Scratch, first_step: &str, frame_size: usize) -> Result<()> {
    let stack_kb = usize::from(job.exercise.stack_kb) * frame_size;
    let root = join(job.exercise, "include!(\"check.rs\");", first_step, stack_kb);
    write_new(&scratch.path().join("checks/check.rs"), &job.exercise.check)?;
    Ok(write_new(&scratch.path().join(ROOT), root)?)
}

fn compile(
    job: Job,
    scratch: &Scratch,
    answer: &str,
    program: &str,
    libraries: &[&Library],
) -> Result<Run> {
    let program = format!("{program}{EXE_SUFFIX}");
    let build = |answer: &str| {
        write_new(&scratch.path().join(job.exercise.answer_path()), answer)?;
        let code = [answer, &job.exercise.check].concat();
        compiler::build(scratch, &code, &program, libraries, job.cancelled)
    };
    let first = build(answer)?;
    // After `use kit::*` or `use std::*` there are two of each macro. An import by name chooses.
    let said = compiler::said(&first);
    let mut clashes = vec!["print", "println", "eprint", "eprintln", "dbg"];
    clashes.retain(|name| said.contains(&format!("`{name}` is ambiguous")));
    if first.ending == Ending::Exited(0) || clashes.is_empty() {
        return Ok(first);
    }
    build(&format!("{answer}\nuse kit::{{{}}};\n", clashes.join(", ")))
}

fn checking(scratch: &Scratch, program: &str) -> Command {
    let mut command = Command::new(scratch.path().join(format!("{program}{EXE_SUFFIX}")));
    command.arg("--check");
    command
}
