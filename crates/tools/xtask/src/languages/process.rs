//! Runs a command to its end, or stops it: a broken program may never finish.

use std::fs::{self, File};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::workspace;

/// Long enough for the slowest compiler on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Far more than any size that we try has to print.
const OUTPUT_LIMIT: u64 = 1 << 20;

pub struct Run {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command, input: &str) -> Result<Run> {
    let name = command.get_program().display().to_string();
    let folder = tempfile::tempdir()?;
    let [stdin, stdout, stderr] = ["in", "out", "err"].map(|file| folder.path().join(file));
    fs::write(&stdin, input)?;
    command.stdin(File::open(&stdin)?);
    command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

    let mut child = command.spawn().with_context(|| format!("cannot run {name}"))?;
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        let printed = fs::metadata(&stdout)?.len() + fs::metadata(&stderr)?.len();
        if printed > OUTPUT_LIMIT || start.elapsed() > TIME_LIMIT {
            child.kill()?;
            child.wait()?;
            bail!("{name} was stopped after {:.1?} and {printed} bytes", start.elapsed());
        }
        if let Some(status) = status {
            let (stdout, stderr) = (workspace::read(&stdout)?, workspace::read(&stderr)?);
            return Ok(Run { status, stdout, stderr });
        }
        thread::sleep(Duration::from_millis(5));
    }
}
