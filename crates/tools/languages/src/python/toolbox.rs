//! Runs a Python answer on this machine.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use hanoi_files::write_new;
use hanoi_judge::{Exercise, Flaw, Harness, Mode};
use hanoi_runner::{Caps, Language, Run, Scratch};

use super::{Python, harness};
use crate::toolbox::{Bench, Toolbox, pass_on};

/// The harness prints this before it has read a line of the answer.
const GREETING: &[u8] = b"\x1e";

struct Answer<'a> {
    bench: &'a Bench<'a>,
    exercise: &'a Exercise,
    scratch: Scratch,
}

impl Toolbox for Python {
    fn prepare<'a>(
        &self,
        bench: &'a Bench,
        exercise: &'a Exercise,
        answer: &'a str,
    ) -> Result<Result<Box<dyn Harness + 'a>, Flaw>> {
        let scratch = scratch(bench)?;
        for (path, text) in harness::files(exercise, answer) {
            write_new(&scratch.path().join(path), text)?;
        }
        Ok(Ok(Box::new(Answer { bench, exercise, scratch })))
    }

    fn control(&self, bench: &Bench, memory: u64) -> Result<()> {
        let mut python = python()?;
        python.args(["-c", &format!("import ast; b'1' * {memory}")]);
        bench.ensure_it_runs(&scratch(bench)?, python)
    }

    fn leftovers(&self) -> &'static str {
        "__pycache__"
    }

    fn sample(&self) -> [&'static str; 2] {
        [include_str!("sample/starter.py"), include_str!("sample/solution.py")]
    }
}

impl Harness for Answer<'_> {
    fn run(&self, _: Mode, input: &str, caps: &Caps) -> Result<Option<Run>> {
        let mut python = python()?;
        python.args(harness::arguments(self.exercise));
        let run = self.bench.run(&self.scratch, python, input, caps)?;
        ensure!(
            run.stdout.starts_with(GREETING),
            "Python does not start properly here, so no answer is at fault. Check that it is version \
             3.9 or later, and that no limit is set too low. It said:\n\n{}",
            hanoi_text::quote(&String::from_utf8_lossy(&run.stderr), 10)
        );
        Ok(Some(run))
    }
}

/// With only the standard library, and with sets in a fixed order, a verdict is the same anywhere.
fn python() -> Result<Command> {
    let mut python = Language::Python.toolchain()?.command();
    python.args(["-S", "-B", "-Xutf8"]).env("PYTHONHASHSEED", "0");
    // Some installations cannot find their own parts without these.
    pass_on(&["LD_LIBRARY_PATH", "PYTHONHOME"], &mut python);
    Ok(python)
}

/// A copy of Python in a virtual environment reads its library from the original.
fn scratch(bench: &Bench) -> Result<Scratch> {
    static ORIGINAL: OnceLock<Vec<PathBuf>> = OnceLock::new();
    let (path, mut python) = (Language::Python.toolchain()?.path(), python()?);
    let mut ask = || {
        path.ancestors().nth(2).filter(|folder| folder.join("pyvenv.cfg").is_file())?;
        let said = python.args(["-c", "import sys; print(sys.base_prefix)"]).output().ok()?.stdout;
        let prefix = PathBuf::from(String::from_utf8_lossy(&said).trim());
        Some(vec![prefix.join("lib"), prefix.join("lib64")])
    };
    Ok(bench.scratch()?.reading(ORIGINAL.get_or_init(|| ask().unwrap_or_default())))
}
