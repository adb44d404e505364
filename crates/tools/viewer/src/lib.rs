//! The one-file web page: a stepper for programs, lesson 1 and move lists, and a game.
//!
//! Every trace, hint and verdict is worked out here, and goes into the page as JSON. The script in
//! `page/` only draws and takes input. `program`, `lesson` and `replay` each make a `run::Run`, and
//! the one stepper shows any of them. Only `file` and `replay` touch a file or a process.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

#[cfg(not(target_family = "wasm"))]
mod file;
mod findings;
mod first_call;
mod game;
mod glance;
mod html;
mod lesson;
mod listing;
mod memory;
mod narration;
mod play;
mod printed;
mod program;
mod recognise;
mod recorder;
mod replay;
mod run;
mod timeline;
#[cfg(test)]
mod types;
mod verdict;

use std::path::Path;

use anyhow::{Result, ensure};
use hanoi_check::Task;
use hanoi_runner::Language;
use hanoi_text::with_commas;
use hanoi_trace::Trace;
use serde::Serialize;

#[cfg(not(target_family = "wasm"))]
pub use file::{open, save, save_temporary};
pub use play::{Judged, Made};
pub use program::{Moves, fault_in_moves};
pub use recognise::is_any_given;

/// The tallest tower in the visualizer and the game. The page holds every position of each game.
const MAX_DISKS: u32 = 8;
/// A program's page is smaller than this, so that it can be mailed.
pub const MAX_PAGE_BYTES: usize = 10_000_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Data {
    /// The address of the book that the page belongs to.
    book: Option<String>,
    /// The user's program or move list.
    file: Option<run::Run>,
    course: Option<Course>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Course {
    /// The size that the page opens with.
    disks: u32,
    watch: Vec<lesson::Variant>,
    game: game::Game,
}

/// The visualizer and the game, with a tower of `disks` disks and the code in `language`. The page
/// opens on the `replay` of a list or a program if there is one, and links to the address `book` if
/// there is one.
pub fn page(
    disks: u32,
    language: Option<Language>,
    replay: Option<(&Path, &Task)>,
    book: Option<&str>,
) -> Result<String> {
    ensure!(
        (1..=MAX_DISKS).contains(&disks),
        "the page shows 1 to {MAX_DISKS} disks, not {}; try `hanoi show {}`",
        with_commas(disks),
        disks.clamp(1, MAX_DISKS)
    );
    let file = replay.map(|(path, task)| replay::run(path, task)).transpose()?;
    let course = Course {
        disks,
        watch: lesson::variants(MAX_DISKS, language)?,
        game: game::Game::new(MAX_DISKS),
    };
    let data = Data { book: book.map(String::from), file, course: Some(course) };
    Ok(html::assemble(&serde_json::to_string(&data)?))
}

/// The stepper alone, for the `trace` of the program in the file called `name`.
pub fn program_page(name: &str, source: &str, trace: &Trace, moves: Moves) -> Result<String> {
    let program = program::TracedProgram::new(name, source, trace, moves);
    let mut events = trace.events.len();
    loop {
        let data = Data { book: None, file: Some(program.run(events)), course: None };
        let page = html::assemble(&serde_json::to_string(&data)?);
        if page.len() < MAX_PAGE_BYTES || events == 0 {
            return Ok(page);
        }
        // Aim a little low, as not all of the page shrinks with the number of events.
        events = (events as f64 * 0.9 * MAX_PAGE_BYTES as f64 / page.len() as f64) as usize;
    }
}
