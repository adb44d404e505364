//! Builds a source file, with caps on the compiler.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use crate::{Caps, Ending, Launcher, Run, Toolchain};

/// Room for the slowest compiler, which is .NET's. A macro or a template can run away too.
pub const BUILD_CAPS: Caps =
    Caps { time: Duration::from_secs(60), memory: 2 << 30, output: 4 << 20, ..Caps::DEFAULT };

#[derive(Debug)]
pub enum BuildError {
    /// The compiler failed. This is all that it said, on either stream.
    Refused(String),
    /// The compiler was stopped at one of [`BUILD_CAPS`], or crashed.
    Stopped(Ending),
    Io(io::Error),
}

/// [`Toolchain::build`], under [`BUILD_CAPS`].
pub fn build(
    toolchain: &Toolchain,
    source: &Path,
    folder: &Path,
    flags: &[&str],
) -> Result<Launcher, BuildError> {
    toolchain.build(source, folder, flags, compile)
}

fn compile(compiler: Command) -> Result<(), BuildError> {
    let Run { ending, stdout, stderr, .. } = crate::run(compiler, b"", &BUILD_CAPS)?;
    match ending {
        Ending::Exited(0) => Ok(()),
        Ending::Exited(_) => {
            Err(BuildError::Refused(String::from_utf8_lossy(&[stdout, stderr].concat()).into()))
        }
        _ => Err(BuildError::Stopped(ending)),
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BuildError::Refused(said) => write!(f, "it does not compile:\n{said}"),
            BuildError::Stopped(Ending::Capped(cap)) => {
                write!(f, "the compiler was stopped at its cap of {}", BUILD_CAPS.amount(*cap))
            }
            BuildError::Stopped(_) => write!(f, "the compiler did not finish"),
            BuildError::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for BuildError {}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Io(error)
    }
}
