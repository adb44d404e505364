//! Compiles one file with `kit/Builder.java`, in a folder that also holds our own classes.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use hanoi_files::write_new;
use hanoi_runner::{Cap, Caps, Ending, Run};

use super::kit::Kit;

/// The memory fits in Gradescope's 768 MB.
pub const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 512 << 20, output: 8 << 20, ..Caps::DEFAULT };

/// What is added to the file, so that its calls can be followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Watched,
    Traced,
}

pub struct Built {
    /// If the file does not compile with our text in it, it is built as it is.
    pub is_as_asked: bool,
    pub classes: PathBuf,
    /// The classes that have a `main`.
    pub mains: Vec<String>,
}

pub struct Workshop {
    pub kit: &'static Kit,
    pub archive: Option<&'static Path>,
    pub source: PathBuf,
    /// What errors call the file.
    name: String,
    folder: PathBuf,
}

impl Style {
    fn word(self) -> &'static str {
        match self {
            Style::Plain => "plain",
            Style::Watched => "watched",
            Style::Traced => "traced",
        }
    }
}

impl Workshop {
    pub fn new(kit: &'static Kit, folder: &Path, name: &str, text: &str) -> Result<Workshop> {
        let source = folder.join("source").join(Path::new(name).file_name().unwrap_or_default());
        write_new(&source, text)?;
        kit.copy_into(&folder.join("kit"))?;
        let archive = kit.archive.as_deref();
        Ok(Workshop { kit, archive, source, name: name.into(), folder: folder.into() })
    }

    /// The inner error is what the compiler has against the file.
    pub fn build(
        &self,
        style: Style,
        run: impl FnOnce(Command) -> Result<Run>,
    ) -> Result<Result<Built, String>> {
        let classes = self.folder.join(style.word());
        let mut java = self.java(None)?;
        java.args(["-Xss16m", "-Xmx384m", "-Duser.language=en", "hanoi_kit.Builder", style.word()]);
        java.arg(&self.source).arg(&self.name).arg(&classes);
        let run = run(java)?;
        let [said, stderr] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
        let mut lines = said.lines().map(str::to_owned);
        match (run.ending, lines.next()) {
            (Ending::Exited(0), Some(word)) if word == "refused" => {
                Ok(Err(lines.collect::<Vec<_>>().join("\n")))
            }
            (Ending::Exited(0), Some(word)) => {
                Ok(Ok(Built { is_as_asked: word == style.word(), classes, mains: lines.collect() }))
            }
            (Ending::Capped(Cap::Time | Cap::Memory | Cap::Output), _) => Ok(Err(TOO_HARD.into())),
            _ if stderr.contains("StackOverflowError") || stderr.contains("heap space") => {
                Ok(Err(TOO_HARD.into()))
            }
            _ => bail!(
                "Java's compiler does not start properly here, so no program is at fault. It \
                 said:\n\n{}",
                hanoi_text::quote(&format!("{said}{stderr}"), 10)
            ),
        }
    }

    /// Java, with our classes and those of `program`. More flags may follow, and then a class.
    pub fn java(&self, program: Option<&Path>) -> Result<Command> {
        let mut java = self.kit.jdk.java();
        if let Some(archive) = self.archive {
            let mut flag = OsString::from("-XX:SharedArchiveFile=");
            flag.push(archive);
            java.arg(flag);
        }
        let kit = self.folder.join("kit");
        java.arg("-cp").arg(env::join_paths([&*kit].into_iter().chain(program))?);
        Ok(java)
    }
}

const TOO_HARD: &str = "error: the file is too large, or too deeply nested, for the compiler";
