//! Sets out a Python answer, with its check and the harness that runs them.

use std::env;
use std::process::Command;

use anyhow::{Error, Result, anyhow};
use hanoi_files::write_new;
use hanoi_runner::{Language, Run, Scratch};

use super::job::Job;
use super::retry;
use crate::{Exercise, exercise};

const HARNESS: &str = "checks/harness.py";

pub fn write(job: Job, scratch: &Scratch) -> Result<()> {
    let files = [
        (HARNESS, include_str!("../../template/harness.py")),
        ("checks/kit.py", include_str!("../../template/kit.py")),
        ("checks/hanoi_tracer.py", hanoi_languages::python::TRACER),
        ("checks/check.py", &job.exercise.check),
        (&job.exercise.answer_path(), job.answer),
    ];
    Ok(files.iter().try_for_each(|(path, text)| write_new(&scratch.path().join(path), text))?)
}

pub fn command(exercise: &Exercise, is_traced: bool) -> Result<Command> {
    let mut python = python()?;
    python.args([HARNESS, &exercise.answer_path()]).args(is_traced.then_some("--trace"));
    python.args((exercise.stack_kb < exercise::roomy()).then_some("--small-stack"));
    Ok(python)
}

/// Fails unless this machine can run a right program.
pub fn control(job: Job, scratch: &Scratch) -> Result<()> {
    let mut python = python()?;
    python.args(["-c", &format!("import ast; b'1' * {}", retry::memory_to_prove(job.caps))]);
    retry::ensure_it_ran(&retry::run(scratch, python, "", &retry::CONTROL_CAPS, job.cancelled)?)
}

/// For a run that ended before the harness had begun.
pub fn failed_to_start(run: &Run) -> Error {
    anyhow!(
        "Python does not start properly here, so no answer is at fault. Check that it is version \
         3.9 or later, and that no limit is set too low. It said:\n\n{}",
        hanoi_text::quote(&String::from_utf8_lossy(&run.stderr), 10)
    )
}

/// With only the standard library, and with sets in a fixed order, a verdict is the same anywhere.
fn python() -> Result<Command> {
    let mut python = Language::Python.toolchain()?.command();
    python.args(["-S", "-B", "-Xutf8"]).env("PYTHONHASHSEED", "0");
    // Some installations cannot find their own parts without these.
    let needed = ["LD_LIBRARY_PATH", "PYTHONHOME"];
    python.envs(needed.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    Ok(python)
}
