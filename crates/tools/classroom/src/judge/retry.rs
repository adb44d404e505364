//! Keeps the machine's faults from being charged to an answer, in either language.

use std::path::Path;
use std::process::Command;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;
use std::{env, error::Error, fmt, thread};

use anyhow::{Context, Result, ensure};
use hanoi_runner::{Caps, Ending, Run, Scratch, confinement};

/// Caps that a control never reaches.
pub const CONTROL_CAPS: Caps =
    Caps { time: Duration::from_secs(60), memory: 2 << 30, output: 4 << 20, ..Caps::DEFAULT };
/// A disk with this much room has enough for a build, and for all that an answer may write.
const ROOM: u64 = 32 << 20;
/// Time for a passing trouble to pass.
const PAUSE: Duration = Duration::from_millis(250);

/// First tries share the machine. A later try has it to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// The error that says that judging was called off.
#[derive(Debug)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the check was interrupted")
    }
}

impl Error for Cancelled {}

/// The result of `attempt`, which gets a new folder for each try.
///
/// A doubtful result is one that the machine could have caused. It stands only if it keeps coming,
/// on a machine that runs `control`: a right program that fills [`memory_to_prove`].
pub fn patiently<T>(
    attempt: &dyn Fn(&Scratch) -> Result<T>,
    is_doubtful: &dyn Fn(&T) -> bool,
    control: &dyn Fn(&Scratch) -> Result<()>,
) -> Result<T> {
    let once = || attempt(&Scratch::new().with_context(short_of_room)?);
    let is_settled = |result: &Result<T>| match result {
        Ok(result) => !is_doubtful(result),
        Err(error) => error.is::<Cancelled>(),
    };
    let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    let first = once();
    drop(shared);
    if is_settled(&first) {
        return first;
    }
    let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    let second = once();
    if is_settled(&second) {
        return second;
    }
    thread::sleep(PAUSE);
    prove_the_machine(control)?;
    once()
}

fn prove_the_machine(control: &dyn Fn(&Scratch) -> Result<()>) -> Result<()> {
    Scratch::new().and_then(|scratch| scratch.ensure_room(ROOM)).with_context(short_of_room)?;
    let works_confined = || match control(&Scratch::new()?) {
        Err(error) if error.is::<Cancelled>() => Err(error),
        result => Ok(result.is_ok()),
    };
    if !works_confined()? {
        control(&Scratch::unconfined()?)?;
        // The first failure may have been chance.
        if !works_confined()? {
            confinement::give_up();
        }
    }
    Ok(())
}

fn short_of_room() -> String {
    format!(
        "the temporary folder {} needs {} MB free, so no answer is at fault; make room there, or \
         set TMPDIR to another folder",
        env::temp_dir().display(),
        ROOM >> 20
    )
}

/// As much memory as an answer may use, within reason.
pub fn memory_to_prove(caps: &Caps) -> u64 {
    caps.memory.min(1 << 30)
}

/// Runs `command` in `scratch`. An `Err` is never the answer's fault.
pub fn run(
    scratch: &Scratch,
    command: Command,
    input: &str,
    caps: &Caps,
    cancelled: &dyn Fn() -> bool,
) -> Result<Run> {
    let program = Path::new(command.get_program()).display().to_string();
    let run = scratch.run(command, input.as_bytes(), caps, cancelled).with_context(|| {
        format!("cannot run {program}; if the temporary folder forbids it, set TMPDIR to another")
    })?;
    ensure!(run.ending != Ending::Cancelled, Cancelled);
    Ok(run)
}

/// Fails unless `run`, of a control, succeeded.
pub fn ensure_it_ran(run: &Run) -> Result<()> {
    ensure!(
        run.ending == Ending::Exited(0),
        "even a right program fails here, so no answer is at fault. The machine may be short of \
         memory: close other programs, or lower --memory-limit.\n\n{}",
        hanoi_text::quote(&String::from_utf8_lossy(&run.stderr), 10)
    );
    Ok(())
}
