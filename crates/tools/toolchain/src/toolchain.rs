//! Finds a language's compiler or interpreter.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;
use std::{fmt, io, thread};

use crate::Language;

/// How long a tool may take to say what it is.
const PATIENCE: Duration = Duration::from_secs(30);

static FOUND: [OnceLock<Option<Toolchain>>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// A compiler or interpreter that is installed, and has answered.
#[derive(Debug)]
pub struct Toolchain {
    pub(crate) language: Language,
    path: PathBuf,
}

/// Its message says what to install.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingToolchain(pub Language);

impl Language {
    /// Looks for the toolchain, once in the life of the process.
    pub fn toolchain(self) -> Result<&'static Toolchain, MissingToolchain> {
        let find = || {
            let path = self.row().tools.iter().find_map(|tool| locate(self, tool))?;
            Some(Toolchain { language: self, path })
        };
        FOUND[self as usize].get_or_init(find).as_ref().ok_or(MissingToolchain(self))
    }
}

impl Toolchain {
    /// Those that have been asked for so far.
    pub fn in_use() -> impl Iterator<Item = &'static Toolchain> {
        FOUND.iter().filter_map(|found| found.get()?.as_ref())
    }

    /// A whole path for Rust and Python, and a name on the `PATH` for the others.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The compiler or interpreter, with no arguments yet.
    pub fn command(&self) -> Command {
        command(&self.path)
    }
}

fn command(tool: &Path) -> Command {
    let mut command = Command::new(tool);
    command.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_NOLOGO", "1");
    command
}

/// `rustc` and `python3` are often stand-ins, which look the real tool up again on every call.
fn locate(language: Language, tool: &str) -> Option<PathBuf> {
    match language {
        Language::Rust => {
            let sysroot = ask(tool, &["--print=sysroot"])?;
            let real = Path::new(&sysroot).join(format!("bin/rustc{EXE_SUFFIX}"));
            Some(if real.is_file() { real } else { tool.into() })
        }
        Language::Python => {
            ask(tool, &["-I", "-Xutf8", "-c", "import sys; print(sys.executable)"]).map(Into::into)
        }
        _ => (major_version(&ask(tool, &["--version"])?) >= language.row().oldest)
            .then(|| tool.into()),
    }
}

fn ask(tool: &str, question: &[&str]) -> Option<String> {
    let mut command = command(Path::new(tool));
    // A file in the user's folder could choose another toolchain.
    command.args(question).current_dir(env::temp_dir());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let (stdout, (sender, receiver)) = (child.stdout.take()?, mpsc::channel());
    thread::spawn(move || sender.send(io::read_to_string(stdout)));
    let answer = receiver.recv_timeout(PATIENCE).inspect_err(|_| drop(child.kill()));
    child.wait().ok().filter(|status| status.success())?;
    Some(answer.ok()?.ok()?.trim().into())
}

/// The first number in the answer to `--version`.
fn major_version(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

impl fmt::Display for MissingToolchain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.0.row();
        let version = row.oldest.map(|oldest| format!(" {oldest} or later")).unwrap_or_default();
        write!(
            f,
            "{} needs `{}`{version}, which was not found or did not start; install {}, then \
             open a new terminal",
            row.name, row.tools[0], row.package
        )
    }
}

impl std::error::Error for MissingToolchain {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_the_tools_print_them() {
        let answers = ["javac 17.0.15\n", "10.0.401\n", "8.0.100\r\n", "unknown"];
        assert_eq!(answers.map(major_version), [Some(17), Some(10), Some(8), None]);
    }
}
