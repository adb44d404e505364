//! Calls rustc. The tracer is compiled once, and kept in the user's own cache folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use hanoi_runner::rustc::{self, Library};
use hanoi_runner::{BUILD_CAPS, Ending, Language, Toolchain};
use hanoi_text::{decode, quote};

use crate::trace::{Job, Program};

/// The source of the library that an instrumented program calls.
pub const RUNTIME: &str = include_str!("hanoi_tracer.rs");
/// The name by which the program calls it.
pub const RUNTIME_CRATE: &str = "hanoi_tracer";

/// That library, kept in the folder `cache` between commands.
pub fn runtime(cache: Option<PathBuf>) -> Library {
    Library::new("hanoi_tracer.rs", RUNTIME, cache)
}

/// A program to run, or all that the compiler said against it.
type Built = std::result::Result<Command, String>;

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

    pub fn traced(&self, instrumented: &str) -> Result<Option<Command>> {
        let runtime = runtime(dirs::cache_dir().map(|cache| cache.join("hanoi")));
        let compile = |rustc| self.objections(rustc)?.map_or(Ok(()), |said| bail!(broken(&said)));
        let library = runtime.copy_into(self.job.scratch, self.rust, compile)?;
        Ok(self.build_copy(instrumented, "traced", &[&library])?.ok())
    }

    pub fn original(&self) -> Result<Built> {
        let Program { path, source, .. } = self.job.program;
        // Only the file itself can find its neighbours. But it may have changed, or not be UTF-8.
        let built = match fs::read_to_string(path) {
            Ok(text) if decode(text.as_bytes()) == *source => {
                self.build(self.file_name().as_ref(), "original", &[])?
            }
            _ => self.build_copy(source, "original", &[])?,
        };
        match built {
            Err(said) if !said.contains("-->") && !said.contains("error[E") => bail!(broken(&said)),
            built => Ok(built),
        }
    }

    /// Builds `source` as if it were in the user's file.
    fn build_copy(&self, source: &str, name: &str, flags: &[&str]) -> Result<Built> {
        let file = PathBuf::from(self.file_name());
        let folder = self.job.scratch.join("source");
        let copy = folder.join(file.file_name().unwrap_or_default());
        (fs::create_dir_all(&folder).and_then(|()| fs::write(&copy, source)))
            .context("cannot write in the temporary folder")?;
        // The flag ends at its last `=`, so a folder with one in its name is left out.
        let home = file.parent().and_then(Path::to_str).filter(|home| !home.contains('='));
        let remap = format!("--remap-path-prefix={}={}", folder.display(), home.unwrap_or(""));
        self.build(copy.as_ref(), name, &[flags, &[&remap]].concat())
    }

    fn build(&self, source: &OsStr, name: &str, flags: &[&str]) -> Result<Built> {
        let program = self.job.scratch.join(format!("{name}{EXE_SUFFIX}"));
        let mut rustc = rustc::command(self.rust);
        rustc.arg("--crate-name=program").args(flags).arg(source).arg("-o").arg(&program);
        Ok(self.objections(rustc)?.map_or_else(|| Ok(Command::new(program)), Err))
    }

    /// What rustc said, if it failed.
    fn objections(&self, rustc: Command) -> Result<Option<String>> {
        let run = hanoi_runner::run_until(rustc, b"", &BUILD_CAPS, self.job.cancelled)
            .context("cannot run rustc")?;
        if let Ending::Capped(cap) = run.ending {
            let cap = BUILD_CAPS.amount(cap);
            bail!(
                "rustc was stopped at its cap of {cap}; look for a macro or a constant that never ends"
            );
        }
        ensure!(run.ending != Ending::Cancelled, "rustc was stopped");
        Ok((run.ending != Ending::Exited(0)).then(|| String::from_utf8_lossy(&run.stderr).into()))
    }
}

fn broken(said: &str) -> String {
    format!(
        "rustc failed, and not at any line of the program. Check that Rust is version 1.88 or \
         later, that it has a linker, and that the disk is not full. It said:\n\n{}",
        quote(said, 10)
    )
}
