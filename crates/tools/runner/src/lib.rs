//! Runs someone's program under caps on time, memory and output, and says how it ended.
//!
//! Internal to the `hanoi` program. The caps stop accidents, and are not a sandbox: the program can
//! do whatever its user can.

mod caps;
mod ending;
mod family;
mod group;
mod interrupt;
mod language;
mod printed;

use std::io;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub use caps::{Cap, Caps, parse_size, parse_time};
pub use ending::Ending;
use family::Family;
use group::Group;
pub use interrupt::Interrupts;
pub use language::{BUILD_CAPS, BuildError, Language, MissingToolchain, Program, Toolchain};
use printed::Printed;

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(20);

/// What a program printed, up to the cap, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Whether it took any of its standard input.
    pub has_read_input: bool,
}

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
    mut command: Command,
    input: &[u8],
    caps: &Caps,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Run> {
    let interrupts = Interrupts::hold()?;
    let (mut unread, stdin) = io::pipe()?;
    command.stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, pipes) = Group::spawn(command, caps)?;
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
            if let Some(cap) = family.measure(measured.elapsed()).exceeds(caps) {
                break Err(Ending::Capped(cap));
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
        Ok(status) => Ending::of(status, &printed.stderr),
        Err(ending) => ending,
    };
    Ok(Run { ending, stdout: printed.stdout, stderr: printed.stderr, has_read_input })
}
