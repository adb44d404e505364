//! Builds and runs a program of the course's own.
//!
//! A lecturer may have broken it on purpose, so it is stopped if it goes on too long. Students'
//! programs need more care than that, and go through `hanoi-runner`.

use std::fs::{self, File};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use hanoi_toolchain::{Language, Launcher};
use tempfile::TempDir;

const BUILD_TIME: Duration = Duration::from_secs(120);
const RUN_TIME: Duration = Duration::from_secs(20);
/// Room for the moves of the tallest tower that a lesson prints, with the pegs after each.
const MOST_BYTES: u64 = 256 << 20;
const POLL: Duration = Duration::from_millis(5);

/// A program that is ready to run. Its files are removed when this is dropped.
pub struct Built {
    program: Launcher,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Printed {
    pub text: String,
    /// What went wrong, in the compiler's or the program's own words where it has any.
    pub failure: Option<String>,
}

impl Built {
    /// The name of `path` says the language. The error is the compiler's complaint.
    pub fn new(path: &Path, source: &str, flags: &[&str]) -> io::Result<Built> {
        let language = Language::of(path).ok_or_else(|| io::Error::other("it is no program"))?;
        let toolchain = language.toolchain().map_err(io::Error::other)?;
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(path.file_name().unwrap_or_default());
        let built = folder.path().join("built");
        fs::write(&file, source)?;
        fs::create_dir(&built)?;
        let program = toolchain.build(&file, &built, flags, |compiler| {
            let Printed { text, failure } = finish(compiler, folder.path(), BUILD_TIME)?;
            failure.map_or(Ok(()), |said| Err(io::Error::other(text + &said)))
        })?;
        Ok(Built { program, folder })
    }

    /// With no size, the program uses its own.
    pub fn run(&self, size: Option<u32>) -> io::Result<Printed> {
        let mut command = self.program.command();
        command.args(size.map(|size| size.to_string())).current_dir(&self.folder);
        finish(command, self.folder.path(), RUN_TIME)
    }
}

/// Builds a program and runs it once.
pub fn printed_by(path: &str, source: &str, size: Option<u32>) -> Printed {
    let printed = Built::new(path.as_ref(), source, &[]).and_then(|built| built.run(size));
    printed
        .unwrap_or_else(|error| Printed { text: String::new(), failure: Some(error.to_string()) })
}

/// The output goes to files in `folder`, which cannot fill up and block the program as pipes can.
fn finish(mut command: Command, folder: &Path, time: Duration) -> io::Result<Printed> {
    let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.join(name));
    command.stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let size = || Ok::<_, io::Error>(stdout.metadata()?.len() + stderr.metadata()?.len());
    let (mut child, start) = (command.spawn()?, Instant::now());
    let ending: Result<ExitStatus, String> = loop {
        match child.try_wait()? {
            Some(status) => break Ok(status),
            None if start.elapsed() > time => break Err(format!("{} seconds", time.as_secs())),
            None if size()? > MOST_BYTES => break Err(format!("{} MB", MOST_BYTES >> 20)),
            None => thread::sleep(POLL),
        }
    };
    child.kill()?;
    child.wait()?;

    let read = |file| fs::read(file).map(|it| String::from_utf8_lossy(&it).replace("\r\n", "\n"));
    let said = read(&stderr)?.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
    let failure = match ending {
        Ok(status) if status.success() => None,
        Ok(status) if said.trim().is_empty() => Some(format!("It failed ({status}).")),
        Ok(_) => Some(said.trim_end().into()),
        Err(limit) => Some(format!(
            "It was stopped after {limit}. Try a smaller size, or look for an endless loop."
        )),
    };
    Ok(Printed { text: read(&stdout)?, failure })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_or_a_crash_is_kept_without_the_temporary_folder() {
        let refused = printed_by("examples/try.rs", "fn main() { tower }", None);
        assert!(refused.failure.unwrap().contains("--> try.rs:1"));
        let source = r#"fn main() { println!("{:?}", std::env::args().nth(1)); panic!("no") }"#;
        let crashed = printed_by("examples/try.rs", source, Some(4));
        assert_eq!(crashed.text, "Some(\"4\")\n");
        assert!(crashed.failure.unwrap().contains("panicked at try.rs:1"));
    }

    #[test]
    fn an_endless_program_is_stopped() {
        let built = Built::new("a.rs".as_ref(), "fn main() { std::thread::park() }", &[]).unwrap();
        let printed = finish(built.program.command(), built.folder.path(), Duration::ZERO);
        assert!(printed.unwrap().failure.unwrap().starts_with("It was stopped after 0 seconds"));
    }
}
