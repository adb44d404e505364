//! Runs a program that has its tracer in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use hanoi_runner::Caps;

use crate::program::Program;
use crate::trace::{Outcome, STREAM_ALLOWANCE, Trace};

#[derive(Clone, Debug)]
pub struct Options {
    /// Standard input. Its last line needs no newline.
    pub input: String,
    pub args: Vec<OsString>,
    pub caps: Caps,
}

impl Default for Options {
    fn default() -> Options {
        Options { input: String::new(), args: Vec::new(), caps: Caps::DEFAULT }
    }
}

/// One request to trace a program, and a folder in which to work.
pub struct Job<'a> {
    pub program: &'a Program,
    pub options: &'a Options,
    pub cancelled: &'a dyn Fn() -> bool,
    pub scratch: &'a Path,
}

impl Job<'_> {
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        hanoi_files::write_new(&path, contents)?;
        Ok(path)
    }

    /// The program runs in the user's own folder, as it would without us.
    pub fn run(&self, mut command: Command) -> Result<Trace> {
        let Options { input, args, caps } = self.options;
        let newline = if input.is_empty() || input.ends_with('\n') { "" } else { "\n" };
        let roomy = Caps { output: caps.output.saturating_add(STREAM_ALLOWANCE), ..*caps };
        command.args(args);
        let input = format!("{input}{newline}");
        let run = hanoi_runner::run_with_file_cap(
            command,
            input.as_bytes(),
            &roomy,
            caps.files(),
            self.cancelled,
        )
        .context("cannot start the program; set TMPDIR to a folder in which programs may run")?;

        let source = &self.program.source;
        let mut trace = Trace::read(source, &run, caps);
        let reads = source.contains("stdin") || source.contains("input(");
        if reads && input.is_empty() && trace.outcome != Outcome::Finished {
            let note =
                "The program had no input to read. Give it some with --input, or in the lab's box.";
            trace.notes.push(note.into());
        }
        Ok(trace)
    }
}
