//! A program under measurement, and the ways to run it.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// As much as `cat` reads at a time.
const READ_SIZE: usize = 128 * 1024;

pub struct Program {
    name: String,
    path: PathBuf,
    args: Vec<OsString>,
}

impl Program {
    pub fn hanoi(path: &Path, args: &str) -> Program {
        let name = format!("hanoi {args}");
        Program { name, path: path.into(), args: args.split(' ').map(OsString::from).collect() }
    }

    /// Compiles a baseline into `folder`.
    pub fn c(file: &str, disks: u32, folder: &Path) -> Result<Program> {
        let path = folder.join(file).with_extension(env::consts::EXE_EXTENSION);
        let mut gcc = Command::new("gcc");
        gcc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-o"]).arg(&path).arg(baseline(file));
        workspace::succeed(&mut gcc).context("the C baselines need gcc")?;
        Ok(Program { name: file.into(), path, args: vec![disks.to_string().into()] })
    }

    pub fn python(file: &str, disks: u32) -> Result<Program> {
        // `python3` may be a version manager's script, whose time is not Python's.
        let path =
            output_of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))
                .context("the Python baselines need python3")?;
        // `-E` ignores settings such as PYTHONUNBUFFERED, which would slow it down.
        let args = vec!["-E".into(), baseline(file).into(), disks.to_string().into()];
        Ok(Program { name: file.into(), path: path.trim().into(), args })
    }

    pub fn named(self, name: &str) -> Program {
        Program { name: name.into(), ..self }
    }

    pub fn output(&self) -> Result<String> {
        output_of(&mut self.command())
    }

    /// Runs it with its output going to `/dev/null`.
    pub fn discard(&self) -> Result<()> {
        workspace::succeed(self.command().stdout(Stdio::null()))
    }

    /// Runs it into a pipe, and counts the bytes.
    pub fn bytes(&self) -> Result<usize> {
        let mut bytes = 0;
        self.read(|_, piece| {
            bytes += piece.len();
            Ok(())
        })?;
        Ok(bytes)
    }

    /// Fails unless it writes the same bytes as `model`. Returns the seconds that it took.
    pub fn check_against(&self, model: &Program) -> Result<f64> {
        let (child, mut pipe) = model.spawn()?;
        let differ = || format!("{self} and {model} write different bytes");
        let mut expected = vec![0; READ_SIZE];
        let start = Instant::now();
        self.read(|_, piece| {
            let expected = &mut expected[..piece.len()];
            ensure!(pipe.read_exact(expected).is_ok() && piece == expected, differ());
            Ok(())
        })?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(pipe.fill_buf()?.is_empty(), differ());
        model.wait_for(child)?;
        Ok(seconds)
    }

    /// Its peak resident memory, as Linux last reported it while it ran into a pipe.
    pub fn peak_megabytes(&self) -> Result<Option<f64>> {
        let (mut peak, mut pieces) = (None, 0u64);
        self.read(|child, _| {
            pieces += 1;
            if pieces.is_multiple_of(32) {
                peak = crate::memory::peak_megabytes(child).or(peak);
            }
            Ok(())
        })?;
        Ok(peak)
    }

    fn read(&self, mut take: impl FnMut(&Child, &[u8]) -> Result<()>) -> Result<()> {
        let (child, mut pipe) = self.spawn()?;
        while let piece @ [_, ..] = pipe.fill_buf()? {
            let length = piece.len();
            take(&child, piece)?;
            pipe.consume(length);
        }
        self.wait_for(child)
    }

    fn spawn(&self) -> Result<(Child, BufReader<ChildStdout>)> {
        let spawned = self.command().stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot run {self}"))?;
        let pipe = child.stdout.take().expect("it was piped");
        Ok((child, BufReader::with_capacity(READ_SIZE, pipe)))
    }

    fn wait_for(&self, mut child: Child) -> Result<()> {
        let status = child.wait()?;
        ensure!(status.success(), "{self} failed ({status})");
        Ok(())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // With no terminal, `solve` draws no progress bar.
        command.args(&self.args).stderr(Stdio::null());
        command
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.name)
    }
}

/// Each program's best time in seconds. They take turns, so that a busy spell falls on all alike.
pub fn best_times<const N: usize>(
    programs: [&Program; N],
    rounds: u32,
    run: impl Fn(&Program) -> Result<()>,
) -> Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (program, best) in programs.iter().zip(&mut best) {
            let start = Instant::now();
            run(program)?;
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed ({})\n{complaint}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn baseline(file: &str) -> PathBuf {
    workspace::root().join("crates/tools/xtask/baselines").join(file)
}
