//! Calls rustc directly. The kit is compiled only once, which halves the time for each answer.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hanoi_runner::{Caps, Ending, Run};

use super::Cancelled;
use crate::{files, text};

pub const KIT: &str = include_str!("../../template/kit.rs");
pub const KIT_PATH: &str = "checks/kit.rs";
const LIBRARY: &str = "libkit.rlib";

/// A macro or a constant can run away too.
pub const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 1 << 30, output: 4 << 20 };

/// A debug build, with its overflow checks, but with nothing that only slows the linker.
const FLAGS: [&str; 5] =
    ["--edition=2024", "--color=never", "-Awarnings", "-Ccodegen-units=1", "-Cstrip=debuginfo"];

pub struct Compiler {
    kit: String,
    /// A folder in which to keep the compiled kit between commands.
    cache: Option<PathBuf>,
    rustc: OnceLock<PathBuf>,
    /// The compiled kit. Each build gets a copy, so that no program can spoil another's.
    library: OnceLock<Vec<u8>>,
}

impl Compiler {
    pub fn new(kit: String, cache: Option<PathBuf>) -> Compiler {
        Compiler { kit, cache, rustc: OnceLock::new(), library: OnceLock::new() }
    }

    /// Builds `program` from `source`, both in `scratch`. An `Err` is never the source's fault.
    pub fn build(
        &self,
        scratch: &Path,
        source: &str,
        program: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let rustc = |args: &[&str]| {
            // The environment stays, because rustc needs it to find the linker.
            let mut rustc = Command::new(self.rustc());
            rustc.current_dir(scratch).args(FLAGS).args(args);
            let run = hanoi_runner::run_until(rustc, b"", &COMPILER_CAPS, cancelled).context(
                "cannot run rustc; install Rust from https://rustup.rs, then open a new terminal",
            )?;
            ensure!(run.ending != Ending::Cancelled, Cancelled);
            Ok(run)
        };
        if self.library.get().is_none() {
            let library = self.cached_or(|| {
                files::write(&scratch.join(KIT_PATH), &self.kit)?;
                ensure_rust_works(&rustc(&["--crate-type=rlib", KIT_PATH])?)?;
                Ok(fs::read(scratch.join(LIBRARY))?)
            })?;
            self.library.get_or_init(|| library);
        }
        files::write(&scratch.join(LIBRARY), self.library.wait())?;

        let kit = format!("--extern=kit={LIBRARY}");
        let link = |source| rustc(&[source, &kit, "--crate-name=exercise", "-o", program]);
        let build = link(source)?;
        // An error with no place in the source may be the machine's, and must not cost a mark.
        if build.ending != Ending::Exited(0) && !said(&build).contains("-->") {
            files::write(&scratch.join("empty.rs"), "fn main() {}")?;
            ensure_rust_works(&link("empty.rs")?)?;
        }
        Ok(build)
    }

    /// The compiler itself, because rustup's stand-in would look it up again on every call.
    fn rustc(&self) -> &Path {
        let find = || {
            let mut ask = Command::new("rustc");
            let answer = ask.arg("--print=sysroot").current_dir(env::temp_dir()).output().ok()?;
            let sysroot = Path::new(str::from_utf8(&answer.stdout).ok()?.trim());
            let path = sysroot.join(format!("bin/rustc{EXE_SUFFIX}"));
            (path.is_absolute() && path.is_file()).then_some(path)
        };
        self.rustc.get_or_init(|| find().unwrap_or_else(|| "rustc".into()))
    }

    fn cached_or(&self, compile: impl Fn() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        // A library is of use only to the very compiler that made it.
        let installed = self.rustc().metadata().and_then(|file| file.modified());
        let (Some(cache), Ok(installed)) = (&self.cache, installed) else { return compile() };
        let key = text::digest(&format!("{:?}{installed:?}{FLAGS:?}{}", self.rustc(), self.kit));
        let path = cache.join(format!("kit-{key}.rlib"));
        fs::read(&path).or_else(|_| {
            let library = compile()?;
            // It appears whole or not at all. If it cannot be kept, the next check is only slower.
            let _ = (fs::create_dir_all(cache))
                .and_then(|()| tempfile::NamedTempFile::new_in(cache))
                .and_then(|file| {
                    fs::write(&file, &library).and_then(|()| Ok(file.persist(&path)?))
                });
            Ok(library)
        })
    }
}

pub fn said(build: &Run) -> String {
    String::from_utf8_lossy(&build.stderr).into_owned()
}

/// Fails unless `build`, of code that is known to be right, succeeded.
fn ensure_rust_works(build: &Run) -> Result<()> {
    let said = said(build);
    let advice = if said.contains("linker") && said.contains("not found") {
        "Rust needs a linker, and there is none. Install the Visual Studio C++ build tools on \
         Windows, run `xcode-select --install` on macOS, or install gcc on Linux"
    } else {
        "Check that the disk is not full, and that `rustc --version` says 1.88 or later"
    };
    ensure!(
        build.ending == Ending::Exited(0),
        "rustc cannot build anything here, so no answer is at fault. {advice}. It said:\n\n{}",
        hanoi_text::quote(&said, 10)
    );
    Ok(())
}
