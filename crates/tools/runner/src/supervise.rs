//! Starts a program, and watches it until it ends or passes a cap.

use std::io;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::family::Family;
use crate::group::{Group, Pipes};
use crate::interrupt::Interrupts;
use crate::printed::Printed;
use crate::{Cap, Caps, Ending, Run, ending};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(20);

/// Runs `command` with `input` as its standard input, until it ends or passes a cap.
///
/// However it ends, its children end with it. On Ctrl-C they are stopped first, and then so are we.
///
/// # Errors
/// If the program cannot be started.
pub fn run(command: Command, input: &[u8], caps: &Caps) -> io::Result<Run> {
    run_until(command, input, caps, &|| false)
}

/// Like [`run`], but gives up as soon as `cancelled`, which is asked many times a second, says so.
pub fn run_until(
    command: Command,
    input: &[u8],
    caps: &Caps,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Run> {
    supervise(command, input, caps, cancelled, |command| Group::spawn(command, caps), &|| false)
}

/// Like [`run_until`], but on Linux no file that the program writes can pass `largest_file` bytes.
/// That suits Rust and Python; .NET keeps its memory in a very large file.
pub fn run_with_file_cap(
    command: Command,
    input: &[u8],
    caps: &Caps,
    largest_file: u64,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Run> {
    let start = |command| {
        Group::spawn(command, caps).inspect(|(group, _)| group.limit_each_file(largest_file))
    };
    supervise(command, input, caps, cancelled, start, &|| false)
}

pub(crate) fn supervise(
    mut command: Command,
    input: &[u8],
    caps: &Caps,
    cancelled: &dyn Fn() -> bool,
    start: impl FnOnce(Command) -> io::Result<(Group, Pipes)>,
    has_written_too_much: &dyn Fn() -> bool,
) -> io::Result<Run> {
    let interrupts = Interrupts::hold()?;
    let (mut unread, stdin) = io::pipe()?;
    command.stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, pipes) = start(command)?;
    let mut printed = Printed::listen(stdin, pipes, input, caps.output)?;
    let mut family = Family::of(group.id());

    let mut measured = Instant::now();
    let end = loop {
        printed.receive(TICK);
        if printed.overflowed {
            break Err(Ending::Capped(Cap::Output));
        }
        if let Some(status) = group.try_wait()? {
            break Ok(status);
        }
        if !printed.open {
            thread::sleep(Duration::from_millis(1)); // Its pipes are closed, so it is about to exit.
        }
        if measured.elapsed() >= TICK {
            if interrupts.pending() || cancelled() {
                break Err(Ending::Cancelled);
            }
            let lap = printed.laps.min(caps.laps as usize);
            if let Some(cap) = family.measure(measured.elapsed(), lap).exceeds(caps, lap) {
                break Err(Ending::Capped(cap));
            }
            if has_written_too_much() {
                break Err(Ending::Capped(Cap::Files));
            }
            measured = Instant::now();
        }
    };
    drop(group);
    family.kill();
    printed.drain();
    let has_read_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;

    let ending = match end {
        Ok(_) if printed.overflowed => Ending::Capped(Cap::Output),
        // Ctrl-C may have killed it before it had a group of its own.
        Ok(_) if interrupts.pending() => Ending::Cancelled,
        Ok(_) if has_written_too_much() => Ending::Capped(Cap::Files),
        Ok(status) => ending::of(status, &printed.stderr),
        Err(ending) => ending,
    };
    Ok(Run { ending, stdout: printed.stdout, stderr: printed.stderr, has_read_input })
}
