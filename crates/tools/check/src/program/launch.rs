//! How a program is started, and how the number of disks reaches it.

use std::ffi::OsString;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use hanoi_runner::{Caps, Launcher, Run, Scratch};
use hanoi_text::printable;

const PLACEHOLDER: &str = "{}";
/// PowerShell needs the quotes, and cmd.exe passes them on.
const QUOTED_PLACEHOLDER: &str = "'{}'";
/// Output that waits in a buffer is lost in a crash. Past this size, doing without is too slow.
pub const MOST_UNBUFFERED: u32 = 14;

pub enum Launch<'a> {
    /// The user's command. The size replaces `{}`, or else goes to standard input.
    Words(&'a [OsString]),
    /// A source file that we built. It gets the size both ways, and runs in `scratch`, so that a
    /// file which it writes replaces none of the user's.
    Built { program: Launcher, scratch: &'a Scratch, has_void_main: bool },
}

impl Launch<'_> {
    pub fn has_placeholder(&self) -> bool {
        let has = |word: &OsString| word.to_str().is_some_and(|word| word.contains(PLACEHOLDER));
        matches!(self, Launch::Words(words) if words.iter().any(has))
    }

    /// Whether its exit code could be undefined: its source says so, or it is a bare executable.
    pub fn may_have_void_main(&self) -> bool {
        match self {
            Launch::Words(words) => words.len() == 1 + usize::from(self.has_placeholder()),
            Launch::Built { has_void_main, .. } => *has_void_main,
        }
    }

    /// The name of a file that the program has written. We see only those in our own folder.
    pub fn written_file(&self) -> Option<String> {
        let Launch::Built { scratch, .. } = self else { return None };
        let mut entries = fs::read_dir(scratch.path()).ok()?.flatten();
        let file = entries.find(|it| it.metadata().is_ok_and(|it| it.is_file() && it.len() > 0))?;
        Some(printable(&file.file_name().to_string_lossy()))
    }

    pub fn run(&self, disks: u32, caps: &Caps) -> Result<Run> {
        self.start(disks, matches!(self, Launch::Built { .. }), caps)
    }

    /// Gives the size both as input and as an argument, to see which the program wants.
    pub fn run_both_ways(&self, disks: u32, caps: &Caps) -> Result<Run> {
        self.start(disks, true, caps)
    }

    fn start(&self, disks: u32, both_ways: bool, caps: &Caps) -> Result<Run> {
        let size = disks.to_string();
        let mut command = self.command(&size);
        if both_ways && !self.has_placeholder() {
            command.arg(&size);
        }
        if disks <= MOST_UNBUFFERED {
            command.env("PYTHONUNBUFFERED", "1");
        }
        let input = if both_ways || !self.has_placeholder() { size + "\n" } else { String::new() };
        let name = printable(&command.get_program().to_string_lossy());
        match self {
            Launch::Built { scratch, .. } => scratch
                .run(command, input.as_bytes(), caps, &|| false)
                .with_context(|| format!("cannot start {name}")),
            // Its files are not capped, as it may be a build, such as `cargo run`.
            Launch::Words(_) => hanoi_runner::run(command, input.as_bytes(), caps).with_context(|| {
                format!(
                    "cannot start {name}; give the program and each argument as separate words, \
                     as in `-- python3 hanoi.py` or `-- ./hanoi`"
                )
            }),
        }
    }

    fn command(&self, size: &str) -> Command {
        match self {
            Launch::Built { program, .. } => {
                let mut command = program.command();
                // A scratch folder passes on only what is set, and a runtime may need any of it.
                command.envs(env::vars_os());
                // Otherwise .NET keeps its code in a file that is too large for the cap.
                command.env("DOTNET_EnableWriteXorExecute", "0");
                command
            }
            Launch::Words(words) => {
                let mut command = Command::new(&words[0]);
                command.args(words[1..].iter().map(|word| match word.to_str() {
                    Some(QUOTED_PLACEHOLDER) => size.into(),
                    Some(word) => word.replace(PLACEHOLDER, size).into(),
                    None => word.clone(),
                }));
                command
            }
        }
    }
}
