//! Opens a program, and runs it with its tracer in it.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
pub use hanoi_files::MAX_SOURCE;
use hanoi_runner::{Caps, Language, Scratch};
use hanoi_trace::{RunOutcome, STREAM_ALLOWANCE, Trace};

use crate::{java, python, rust};

/// How programs read their standard input.
const READS: [&str; 4] = ["stdin", "input(", "System.in", "readln("];

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    /// One that can be traced.
    pub language: Language,
    /// With LF line endings, however the file was saved.
    pub source: String,
}

pub fn can_trace(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::Rust | Language::Python | Language::Java))
}

impl SourceFile {
    /// # Errors
    /// If the file is in another language, cannot be read, or is too large.
    pub fn open(path: &Path) -> Result<SourceFile> {
        let name = hanoi_text::printable(&path.to_string_lossy());
        let language = Language::of(path).filter(|_| can_trace(path)).with_context(|| {
            format!("only Rust, Python and Java can be traced, and {name} does not end in .rs, .py or .java")
        })?;
        let bytes = match hanoi_files::read_source(path) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => bail!(
                "{name} is larger than {} KB; copy the part to trace into a file of its own",
                MAX_SOURCE >> 10
            ),
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        Ok(SourceFile { path: path.into(), language, source: hanoi_text::decode(&bytes) })
    }

    /// Whether it may want to be told something, on standard input or as an argument.
    pub fn may_ask(&self) -> bool {
        self.reads_input() || self.source.contains("args[")
    }

    fn reads_input(&self) -> bool {
        READS.iter().any(|sign| self.source.contains(sign))
    }
}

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

/// Runs `program` and follows its calls, until it ends, passes a limit or is `cancelled`.
///
/// # Errors
/// Only for what is not the program's fault, such as a missing compiler.
pub fn trace(
    program: &SourceFile,
    options: &Options,
    cancelled: &dyn Fn() -> bool,
) -> Result<Trace> {
    let scratch = Scratch::unconfined();
    let scratch = scratch.context("cannot make a temporary folder; set TMPDIR to another")?;
    let job = Job { program, options, cancelled, scratch: scratch.path() };
    match program.language {
        Language::Rust => rust::trace::run(&job),
        Language::Java => java::trace::run(&job),
        _ => python::trace::run(&job),
    }
}

/// One request to trace a program, and a folder in which to work.
pub(crate) struct Job<'a> {
    pub program: &'a SourceFile,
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

        let mut trace = Trace::read(&self.program.source, &run, caps);
        if self.program.reads_input() && input.is_empty() && trace.outcome != RunOutcome::Finished {
            let note =
                "The program had no input to read. Give it some with --input, or in the lab's box.";
            trace.notes.push(note.into());
        }
        Ok(trace)
    }
}
