//! Runs a lesson again whenever its source is saved.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{process::Child, thread};

use anyhow::Result;

use crate::run::{build, choose};
use crate::workspace;

/// Polling also works where file events do not, as on WSL.
const POLL: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

pub fn run(args: &[String]) -> Result<()> {
    let (lesson, args) = choose(args)?;
    let source = lesson.path.join("src");
    loop {
        let seen = save_times(&source);
        if io::stderr().is_terminal() {
            eprint!("{CLEAR_SCREEN}");
        }
        eprintln!("Watching {}. Save to run it again; Ctrl-C to stop.\n", lesson.name);
        let started = build(&lesson).and_then(|mut program| Ok(program.args(args).spawn()?));
        let running = started.inspect_err(|error| eprintln!("{error}"));
        while save_times(&source) == seen {
            thread::sleep(POLL);
        }
        // The last edit may have been an endless loop.
        running.into_iter().try_for_each(stop)?;
    }
}

/// A file can vanish for a moment while an editor saves it, which is just one more change.
fn save_times(folder: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let files = workspace::files(folder).unwrap_or_default().into_iter();
    let sources = files.filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    sources.map(|file| (file.clone(), file.metadata().and_then(|m| m.modified()).ok())).collect()
}

fn stop(mut program: Child) -> io::Result<()> {
    program.kill()?;
    program.wait().map(drop)
}
