//! Compiles an answer's program, and says who is to blame if that fails.

use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use hanoi_runner::rustc::{self, Library};
use hanoi_runner::{Cap, Caps, Ending, Language, Run, Scratch};

use super::diagnostics::{Diagnostic, Diagnostics};
use crate::toolbox::{Bench, pass_on};

/// A macro or a constant can run away too. The memory fits in Gradescope's 768 MB.
pub const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 512 << 20, output: 8 << 20, ..Caps::DEFAULT };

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

/// The file in a scratch folder from which a program is built.
pub const ROOT: &str = "checks/main.rs";

/// Builds `program` in `scratch`, from [`ROOT`], which takes in `code`. An `Err` is never its fault.
pub fn build(
    bench: &Bench,
    scratch: &Scratch,
    code: &str,
    program: &str,
    libraries: &[&Library],
) -> Result<Run> {
    let rust = Language::Rust.toolchain()?;
    // Our own libraries are built freely: Landlock's first version stops a rename that they need.
    let build_ours = |rustc: Command| {
        let start = |rustc| hanoi_runner::run_until(rustc, b"", &COMPILER_CAPS, bench.cancelled);
        ensure_it_built(&bench.start(rustc, start)?)
    };
    let mut rustc = rustc::command(rust);
    // Sharing the toolchain's copy of `std` saves an eighth of the build. But that copy keeps its
    // own allocator, so an answer that brings another would crash.
    if cfg!(target_os = "linux") && !code.contains("global_allocator") {
        rustc.args(["-Cprefer-dynamic", "-Crpath"]);
    }
    rustc.args([ROOT, "--crate-name=exercise", "-o", program]);
    for library in libraries {
        rustc.arg(library.copy_into(scratch.path(), rust, build_ours)?);
    }
    pass_on(&ENVIRONMENT, &mut rustc);
    let build =
        bench.start(rustc, |rustc| scratch.build(rustc, &COMPILER_CAPS, bench.cancelled))?;
    bench.doubt_if(build.ending != Ending::Exited(0) && !blames_the_source(&build));
    Ok(build)
}

/// Whether a failed build is surely the fault of its source, and not of the machine.
fn blames_the_source(build: &Run) -> bool {
    // These have a place in the source, but say that a library cannot be loaded.
    const UNLOADABLE: [&str; 4] = ["E0460", "E0463", "E0514", "E0786"];
    let said = Diagnostics::of(build);
    let mut codes = said.errors.iter().filter_map(Diagnostic::code);
    match build.ending {
        Ending::Capped(cap) => cap != Cap::Waiting,
        Ending::Exited(1) => said.name_the_source() && !codes.any(|it| UNLOADABLE.contains(&it)),
        _ => false,
    }
}

pub fn blames_the_linker(build: &Run) -> bool {
    let starts = ["linking with", "linker", "could not exec the linker"];
    let said = Diagnostics::of(build);
    let first = said.errors.first().filter(|_| !said.name_the_source());
    first.is_some_and(|error| starts.iter().any(|start| error.message.starts_with(start)))
}

/// Fails unless `build`, of code that is known to be right, succeeded.
pub fn ensure_it_built(build: &Run) -> Result<()> {
    let said = Diagnostics::of(build).text;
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
