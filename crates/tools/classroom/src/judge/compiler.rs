//! Calls rustc directly. The kit is compiled only once, which halves the time for each answer.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, ensure};
use hanoi_runner::{Cap, Caps, Ending, Language, Run, Scratch};
use hanoi_trace::rust::{RUNTIME, RUNTIME_CRATE};

use super::retry;
use crate::files;

/// The kit, and the macros that make prints cheap.
pub const KIT_WITH_PRINTS: &str =
    concat!(include_str!("../../template/kit.rs"), "\n", include_str!("../../template/prints.rs"));

/// A macro or a constant can run away too. The memory fits in Gradescope's 768 MB.
pub const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 512 << 20, output: 8 << 20, ..Caps::DEFAULT };

/// A debug build, with its overflow checks, but with nothing that only slows the linker.
const FLAGS: [&str; 5] =
    ["--edition=2024", "--color=never", "-Awarnings", "-Ccodegen-units=1", "-Cstrip=debuginfo"];

/// What rustc needs to find the linker and its libraries. An answer can read these with `env!`.
const ENVIRONMENT: [&str; 13] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    // For macOS.
    "DEVELOPER_DIR",
    "SDKROOT",
    // For Windows.
    "LIB",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "SystemDrive",
    "VCINSTALLDIR",
    "VSCMD_ARG_TGT_ARCH",
    "VSINSTALLDIR",
];

/// What an answer's program can be linked with.
#[derive(Clone, Copy)]
pub enum Library {
    Kit,
    Tracer,
}

impl Library {
    fn name_and_source(self) -> (&'static str, &'static str) {
        match self {
            Library::Kit => ("kit", KIT_WITH_PRINTS),
            Library::Tracer => (RUNTIME_CRATE, RUNTIME),
        }
    }
}

pub struct Compiler {
    /// A folder in which to keep the compiled libraries between commands.
    cache: Option<PathBuf>,
    /// Each compiled [`Library`]. A build gets a copy, so that no program can spoil another's.
    compiled: [OnceLock<Vec<u8>>; 2],
}

impl Compiler {
    pub fn new(cache: Option<PathBuf>) -> Compiler {
        Compiler { cache, compiled: Default::default() }
    }

    /// Builds `program` from `source`, both in `scratch`. An `Err` is never the source's fault.
    pub fn build(
        &self,
        scratch: &Scratch,
        source: &str,
        program: &str,
        libraries: &[Library],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let toolchain = Language::Rust.toolchain()?;
        let rustc = |args: &[&str]| {
            let mut rustc = toolchain.command();
            rustc.args(FLAGS).args(args);
            rustc.envs(ENVIRONMENT.iter().filter_map(|name| Some((name, env::var_os(name)?))));
            retry::run(scratch, rustc, "", &COMPILER_CAPS, cancelled)
        };
        let folder = scratch.path();
        let mut links = Vec::new();
        for &library in libraries {
            let (name, text) = library.name_and_source();
            let (file, compiled) = (format!("lib{name}.rlib"), &self.compiled[library as usize]);
            if compiled.get().is_none() {
                let bytes = self.cached_or(library, toolchain.path(), || {
                    let source = format!("checks/{name}.rs");
                    files::write(&folder.join(&source), text)?;
                    ensure_it_built(&rustc(&["--crate-type=rlib", &source])?)?;
                    Ok(fs::read(folder.join(&file))?)
                })?;
                compiled.get_or_init(|| bytes);
            }
            files::write(&folder.join(&file), compiled.wait())?;
            links.push(format!("--extern={name}={file}"));
        }
        let mut args = vec![source, "--crate-name=exercise", "-o", program];
        args.extend(links.iter().map(String::as_str));
        rustc(&args)
    }

    /// The file in the cache is the library, and then its hash, which shows up any damage.
    fn cached_or(
        &self,
        library: Library,
        rustc: &Path,
        compile: impl Fn() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        // A library is of use only to the very compiler that made it.
        let installed = rustc.metadata().and_then(|file| file.modified());
        let (Some(cache), Ok(installed)) = (&self.cache, installed) else { return compile() };
        let (name, source) = library.name_and_source();
        let key = hash((rustc, installed, FLAGS, source));
        let path = cache.join(format!("{name}-{key:016x}.rlib"));
        let cached = fs::read(&path).unwrap_or_default();
        if let Some((library, seal)) = cached.split_last_chunk()
            && hash((key, library)).to_le_bytes() == *seal
        {
            return Ok(library.to_vec());
        }
        let library = compile()?;
        let sealed = [&library[..], &hash((key, &library[..])).to_le_bytes()].concat();
        // If it cannot be kept, the next check is only slower.
        let _ = fs::create_dir_all(cache).and_then(|()| fs::write(&path, sealed));
        Ok(library)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn said(build: &Run) -> String {
    String::from_utf8_lossy(&build.stderr).into_owned()
}

/// Whether a failed build is surely the fault of its source, and not of the machine.
pub fn blames_the_source(build: &Run) -> bool {
    // These have a place in the source, but say that a library cannot be loaded.
    const UNLOADABLE: [&str; 4] = ["[E0460]", "[E0463]", "[E0514]", "[E0786]"];
    let said = said(build);
    match build.ending {
        Ending::Capped(cap) => cap != Cap::Waiting,
        Ending::Exited(1) => said.contains("-->") && !UNLOADABLE.iter().any(|it| said.contains(it)),
        _ => false,
    }
}

pub fn blames_the_linker(build: &Run) -> bool {
    let starts = ["error: linking with", "error: linker", "error: could not exec the linker"];
    let said = said(build);
    build.ending == Ending::Exited(1) && starts.iter().any(|start| said.starts_with(start))
}

/// Fails unless `build`, of code that is known to be right, succeeded.
pub fn ensure_it_built(build: &Run) -> Result<()> {
    let said = said(build);
    let advice = if said.contains("linker") && said.contains("not found") {
        "Rust needs a linker, and there is none. Install the Visual Studio C++ build tools on \
         Windows, run `xcode-select --install` on macOS, or install gcc on Linux"
    } else {
        "Check that the disk and the memory are not full, and that `rustc --version` says 1.88 or \
         later"
    };
    ensure!(
        build.ending == Ending::Exited(0),
        "rustc cannot build anything here, so no answer is at fault. {advice}. It said:\n\n{}",
        hanoi_text::quote(&said, 10)
    );
    Ok(())
}
