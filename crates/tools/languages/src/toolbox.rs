//! How a language builds and runs an answer on this machine.

use std::cell::Cell;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, error::Error, fmt, io};

use anyhow::{Context, Result, ensure};
use hanoi_judge::{Exercise, Flaw, Harness, Language};
use hanoi_runner::{Caps, Ending, Run, Scratch};

/// Caps that a control never reaches.
pub const CONTROL_CAPS: Caps =
    Caps { time: Duration::from_secs(60), memory: 2 << 30, output: 4 << 20, ..Caps::DEFAULT };
/// A disk with this much room has enough for a build, and for all that an answer may write.
const ROOM: u64 = 32 << 20;

pub trait Toolbox: Language {
    /// The answer, ready to run, or what a compiler has against it.
    ///
    /// # Errors
    /// Only for what is not the answer's fault.
    fn prepare<'a>(
        &self,
        bench: &'a Bench,
        exercise: &'a Exercise,
        answer: &'a str,
    ) -> Result<Result<Box<dyn Harness + 'a>, Flaw>>;

    /// Fails unless this machine can build and run a right program that fills `memory` bytes.
    fn control(&self, bench: &Bench, memory: u64) -> Result<()>;

    /// What a handout holds for an editor, beside the answers: each file's path and text.
    fn project(&self, _exercises: &[Exercise]) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The line of a `.gitignore` for what its tools leave in a handout.
    fn leftovers(&self) -> &'static str;

    /// The starter and the solution of the exercise that `new-exercise` writes.
    fn sample(&self) -> [&'static str; 2];

    /// Why the lecturer should read `answer`, as words that follow its file's name.
    fn caution(&self, _answer: &str) -> Option<&'static str> {
        None
    }
}

/// What holds for every answer of one command.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    pub is_confined: bool,
    /// The id of another user, as whom to build and run.
    pub user: Option<u32>,
}

/// One try at one answer.
pub struct Bench<'a> {
    pub conditions: &'a Conditions,
    pub cancelled: &'a dyn Fn() -> bool,
    /// Whether the machine, and not the answer, may have caused something that happened.
    pub is_doubtful: Cell<bool>,
}

impl Bench<'_> {
    /// Each build needs a new one, as an answer that has run could have left links in the last.
    pub(crate) fn scratch(&self) -> Result<Scratch> {
        let Conditions { is_confined, user, .. } = *self.conditions;
        let scratch = if is_confined { Scratch::new() } else { Scratch::unconfined() };
        let scratch = scratch.with_context(short_of_room)?.belonging_to(user);
        scratch.context("cannot run answers as another user; that needs Unix, and root")
    }

    /// Fails unless the temporary folder has room for any answer.
    pub fn ensure_room(&self) -> Result<()> {
        self.scratch()?.ensure_room(ROOM).with_context(short_of_room)
    }

    /// Runs an answer, or a control, in `scratch`.
    pub(crate) fn run(
        &self,
        scratch: &Scratch,
        command: Command,
        input: &str,
        caps: &Caps,
    ) -> Result<Run> {
        let run =
            self.start(command, |it| scratch.run(it, input.as_bytes(), caps, self.cancelled))?;
        self.doubt_if(run.hints_at_shortage());
        Ok(run)
    }

    /// What `start` makes of `command`. An `Err` is never the answer's fault.
    pub(crate) fn start(
        &self,
        command: Command,
        start: impl FnOnce(Command) -> io::Result<Run>,
    ) -> Result<Run> {
        let program = Path::new(command.get_program()).display().to_string();
        let advice = match self.conditions.user {
            Some(_) => "install it where the user of --run-as can read it",
            None => "if the temporary folder forbids it, set TMPDIR to another",
        };
        let run = start(command).with_context(|| format!("cannot run {program}; {advice}"))?;
        ensure!(run.ending != Ending::Cancelled, Cancelled);
        Ok(run)
    }

    /// Fails unless `command`, which is known to be right, succeeds.
    pub(crate) fn ensure_it_runs(&self, scratch: &Scratch, command: Command) -> Result<()> {
        let run = self.run(scratch, command, "", &CONTROL_CAPS)?;
        ensure!(
            run.ending == Ending::Exited(0),
            "even a right program fails here, so no answer is at fault. The machine may be short of \
             memory: close other programs, or lower --memory-limit.\n\n{}",
            hanoi_text::quote(&String::from_utf8_lossy(&run.stderr), 10)
        );
        Ok(())
    }

    pub(crate) fn doubt_if(&self, is_doubtful: bool) {
        self.is_doubtful.set(self.is_doubtful.get() || is_doubtful);
    }
}

/// Gives `command` those of our environment's variables that are among `names`.
pub fn pass_on(names: &[&str], command: &mut Command) {
    command.envs(names.iter().filter_map(|name| Some((name, env::var_os(name)?))));
}

fn short_of_room() -> String {
    format!(
        "the temporary folder {} needs {} MB free, so no answer is at fault; make room there, or \
         set TMPDIR to another folder",
        env::temp_dir().display(),
        ROOM >> 20
    )
}

/// The error that says that judging was called off.
#[derive(Debug)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the check was interrupted")
    }
}

impl Error for Cancelled {}
