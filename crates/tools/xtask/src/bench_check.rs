//! Times `hanoi check` on a long list beside `wc -w`, and measures its memory.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hanoi_lesson::Output;
use serde_json::Value;

use crate::{memory, workspace};

const DISKS: u32 = 24;
const MOVES: u32 = (1 << DISKS) - 1;
/// The default format, one with a counter, and one that is a single line.
const FORMATS: [&str; 3] = ["sentence", "csv", "inline"];
/// Other programs can only slow a run down, so we keep the best of several.
const ROUNDS: u32 = 5;
const POLL: Duration = Duration::from_millis(5);

struct Measured {
    seconds: f64,
    /// Known only on Linux.
    peak_megabytes: Option<f64>,
    stdout: Vec<u8>,
}

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`bench-check` takes no arguments");
    let hanoi = workspace::release_hanoi()?;
    // The system's folder for temporary files may be held in memory.
    let list = tempfile::NamedTempFile::new_in(workspace::target())?;
    let rows = FORMATS.map(|format| row(&hanoi, format, list.path()));
    let rows = rows.into_iter().collect::<Result<Vec<String>>>()?;
    Output::write_to(io::stdout(), |out| {
        writeln!(out, "| Format | Size | `hanoi check` | `wc -w` | Moves a second | Peak memory |");
        writeln!(out, "|---|---|---|---|---|---|\n{}", rows.join("\n"));
    });
    Ok(())
}

fn row(hanoi: &Path, format: &str, list: &Path) -> Result<String> {
    eprintln!("Checking the {format} format...");
    let mut solve = Command::new(hanoi);
    solve.args(["solve", &DISKS.to_string(), "--format", format]);
    workspace::succeed(solve.stdout(File::create(list)?))?;

    let (mut check, mut count, mut peak) = (f64::INFINITY, f64::INFINITY, None::<f64>);
    for _ in 0..ROUNDS {
        let checked = measure(Command::new(hanoi).args(["check", "--json"]).arg(list))?;
        let result: Value = serde_json::from_slice(&checked.stdout)?;
        ensure!(result["verdict"] == "optimal" && result["moves"] == MOVES, "misread: {result}");
        check = check.min(checked.seconds);
        peak = peak.into_iter().chain(checked.peak_megabytes).reduce(f64::max);
        count = count.min(measure(Command::new("wc").arg("-w").arg(list))?.seconds);
    }
    let size = fs::metadata(list)?.len() / 1_000_000;
    let rate = f64::from(MOVES) / check / 1e6;
    let peak = peak.map_or("not measured".into(), |peak| format!("{peak:.1} MB"));
    Ok(format!(
        "| {format} | {size} MB | {check:.2} s | {count:.2} s | {rate:.1} million | {peak} |"
    ))
}

/// Runs a program whose output is short enough to wait in a pipe.
fn measure(command: &mut Command) -> Result<Measured> {
    let program = command.get_program().display().to_string();
    let start = Instant::now();
    let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {program}"))?;
    let mut peak_megabytes = None;
    while child.try_wait()?.is_none() {
        peak_megabytes = memory::peak_megabytes(&child).or(peak_megabytes);
        thread::sleep(POLL);
    }
    let seconds = start.elapsed().as_secs_f64();
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    Ok(Measured { seconds, peak_megabytes, stdout: output.stdout })
}
