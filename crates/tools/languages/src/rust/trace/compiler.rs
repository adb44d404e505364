//! Calls rustc. The tracer is compiled once, and kept in the user's own cache folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use hanoi_runner::rustc::{self, Library};
use hanoi_runner::{BUILD_CAPS, Ending, Language, Run, Toolchain};
use hanoi_text::{decode, quote};

use super::instrument::{Instrumented, build_traced};
use crate::rust::diagnostics::Diagnostics;
use crate::trace::{Job, SourceFile};

/// The source of the library that an instrumented program calls.
pub const RUNTIME: &str = include_str!("hanoi_tracer.rs");

/// That library. It is optimised, as a program may call it many millions of times.
pub static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::new("hanoi_tracer.rs", RUNTIME, &["-Copt-level=1"], crate::cache()));

/// A program to run, or all that the compiler said against it.
type Built = std::result::Result<Command, Diagnostics>;

pub struct Compiler<'a> {
    job: &'a Job<'a>,
    rust: &'static Toolchain,
}

impl<'a> Compiler<'a> {
    pub fn new(job: &'a Job<'a>) -> Result<Compiler<'a>> {
        Ok(Compiler { job, rust: Language::Rust.toolchain()? })
    }

    /// What the compiler and the program call the user's file.
    pub fn file_name(&self) -> String {
        let name = self.job.program.path.to_string_lossy();
        // Or rustc would take it for an option.
        if name.starts_with('-') { format!("./{name}") } else { name.into() }
    }

    /// `None` if the program does not compile with the tracer in it.
    pub fn traced(&self) -> Result<Option<(Instrumented, Command)>> {
        let library = LIBRARY.copy_into(self.job.scratch, self.rust, |rustc| {
            objections(&self.run(rustc)?).map_or(Ok(()), |said| bail!(broken(&said)))
        })?;
        let source = &self.job.program.source;
        let built = build_traced(source, |text| self.build_copy(text, &[&library]))?;
        Ok(built.map(|instrumented| (instrumented, Command::new(self.program()))))
    }

    pub fn original(&self) -> Result<Built> {
        let SourceFile { path, source, .. } = self.job.program;
        // Only the file itself can find its neighbours. But it may have changed, or not be UTF-8.
        let run = match fs::read_to_string(path) {
            Ok(text) if decode(text.as_bytes()) == *source => {
                self.build(self.file_name().as_ref(), &[])?
            }
            _ => self.build_copy(source, &[])?,
        };
        match objections(&run) {
            Some(said) if !said.name_the_source() => {
                bail!(broken(&said))
            }
            Some(said) => Ok(Err(said)),
            None => Ok(Ok(Command::new(self.program()))),
        }
    }

    fn program(&self) -> PathBuf {
        self.job.scratch.join(format!("program{EXE_SUFFIX}"))
    }

    /// Builds `source` as if it were in the user's file.
    fn build_copy(&self, source: &str, flags: &[&str]) -> Result<Run> {
        let file = PathBuf::from(self.file_name());
        let folder = self.job.scratch.join("source");
        let copy = folder.join(file.file_name().unwrap_or_default());
        (fs::create_dir_all(&folder).and_then(|()| fs::write(&copy, source)))
            .context("cannot write in the temporary folder")?;
        // The flag ends at its last `=`, so a folder with one in its name is left out.
        let home = file.parent().and_then(Path::to_str).filter(|home| !home.contains('='));
        let remap = format!("--remap-path-prefix={}={}", folder.display(), home.unwrap_or(""));
        self.build(copy.as_ref(), &[flags, &[&remap]].concat())
    }

    fn build(&self, source: &OsStr, flags: &[&str]) -> Result<Run> {
        let mut rustc = rustc::command(self.rust);
        // Many books still print a `static mut`, which was no error before edition 2024.
        rustc.args(["--crate-name=program", "-Astatic_mut_refs"]);
        rustc.args(flags).arg(source).arg("-o").arg(self.program());
        self.run(rustc)
    }

    fn run(&self, mut rustc: Command) -> Result<Run> {
        // A linker that is stopped leaves its temporary files behind.
        rustc.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.job.scratch)));
        let run = hanoi_runner::run_until(rustc, b"", &BUILD_CAPS, self.job.cancelled)
            .context("cannot run rustc")?;
        if let Ending::Capped(cap) = run.ending {
            let cap = BUILD_CAPS.amount(cap);
            bail!(
                "rustc was stopped at its cap of {cap}; look for a macro or a constant that never ends"
            );
        }
        ensure!(run.ending != Ending::Cancelled, "rustc was stopped");
        Ok(run)
    }
}

/// What rustc said, if it failed.
fn objections(run: &Run) -> Option<Diagnostics> {
    (run.ending != Ending::Exited(0)).then(|| Diagnostics::of(run))
}

fn broken(said: &Diagnostics) -> String {
    format!(
        "rustc failed, and not at any line of the program. Check that Rust is version 1.88 or \
         later, that it has a linker, and that the disk is not full. It said:\n\n{}",
        quote(&said.text, 10)
    )
}
