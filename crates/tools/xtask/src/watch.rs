//! Runs a lesson again whenever its source is saved.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use hanoi_lesson::{Language, short};

use crate::run::Request;
use crate::workspace::{self, LessonFolder};

/// Polling also works where file events do not, as on WSL.
const POLL: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

pub fn run(args: &[String]) -> Result<()> {
    let request = Request::read(args)?;
    let Request { lesson, options, .. } = &request;
    let watched = match options.language {
        Some(language) => short_program(lesson, language)?,
        None => lesson.path.join("src"),
    };
    let place = watched.strip_prefix(workspace::root())?.display();
    loop {
        let seen = save_times(&watched);
        if io::stderr().is_terminal() {
            eprint!("{CLEAR_SCREEN}");
        }
        eprintln!("Watching {place}.\nSave to run it again; Ctrl-C to stop.\n");
        let built = match options.language {
            Some(language) if !options.step && !options.pause => {
                build_alone(language, &watched, options.size)
            }
            _ => request.build(),
        };
        let started = built.and_then(|mut program| Ok(program.spawn()?));
        let running = started.inspect_err(|error| eprintln!("{error}"));
        while save_times(&watched) == seen {
            thread::sleep(POLL);
        }
        // The last edit may have been an endless loop.
        running.into_iter().try_for_each(stop)?;
    }
}

fn short_program(lesson: &LessonFolder, language: Language) -> Result<PathBuf> {
    let is_it = |file: &PathBuf| short::language_of(&lesson.name, file) == Some(language);
    let found = workspace::files(&lesson.path)?.into_iter().find(is_it);
    let file = found.with_context(|| short::missing(&lesson.name, language))?;
    language.toolchain()?;
    Ok(file)
}

/// With no cargo in between, the class sees the result of an edit at once.
fn build_alone(language: Language, source: &Path, size: Option<u32>) -> Result<Command> {
    let name = source.file_name().unwrap_or_default().display();
    let folder = workspace::fresh_target_folder(&format!("watch/{name}"))?;
    let compile = |mut compiler| workspace::succeed(&mut compiler);
    let mut program = language.toolchain()?.build(source, &folder, &[], compile)?.command();
    program.args(size.map(|size| size.to_string()));
    Ok(program)
}

/// Of one file, or of the Rust in a folder. A file can vanish for a moment while an editor saves
/// it, which is just one more change.
fn save_times(watched: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let mut files = workspace::files(watched).unwrap_or_else(|_| vec![watched.into()]);
    files.retain(|file| file == watched || Language::of(file) == Some(Language::Rust));
    let save_time = |file: &Path| file.metadata().and_then(|about| about.modified()).ok();
    files.into_iter().map(|file| (file.clone(), save_time(&file))).collect()
}

fn stop(mut program: Child) -> io::Result<()> {
    program.kill()?;
    program.wait().map(drop)
}
