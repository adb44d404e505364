//! The one-file web page: a stepper for programs, lesson 1 and move lists, and a game.
//!
//! Every trace, hint and verdict is worked out here, and goes into the page as JSON. The script in
//! `page/` only draws and takes input; `page/data.js` describes the JSON from its side. `program`,
//! `lesson` and `replay` each make a `run::Run`, and the one stepper shows any of them.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

mod file;
mod findings;
mod game;
mod html;
mod lesson;
mod listing;
mod narration;
mod play;
mod printed;
mod program;
mod recognise;
mod recorder;
mod replay;
mod run;
mod verdict;

use std::path::Path;

use anyhow::{Result, ensure};
use hanoi_check::Task;
use hanoi_text::with_commas;
use hanoi_trace::Trace;
use serde::Serialize;

pub use file::{open, save, save_temporary};
pub use html::{BASE_STYLE, DOM_SCRIPT, HIGHLIGHT_SCRIPT};
pub use play::{Judged, Made};
pub use program::Moves;
pub use recognise::is_any_given;

/// The tallest tower in the visualizer and the game. The page holds every position of each game.
const MAX_DISKS: u32 = 8;

#[derive(Serialize)]
struct Data<'a> {
    book: Option<&'a str>,
    file: Option<run::Run>,
    course: Option<Course>,
}

#[derive(Serialize)]
struct Course {
    /// The size that the page opens with.
    disks: u32,
    watch: Vec<lesson::Variant>,
    game: game::Game,
}

/// The visualizer and the game, with a tower of `disks` disks. The page opens on the `replay` of a
/// list or a program if there is one, and links to the address `book` if there is one.
pub fn page(disks: u32, replay: Option<(&Path, &Task)>, book: Option<&str>) -> Result<String> {
    ensure!(
        (1..=MAX_DISKS).contains(&disks),
        "the page shows 1 to {MAX_DISKS} disks, not {}; try `hanoi show {}`",
        with_commas(disks),
        disks.clamp(1, MAX_DISKS)
    );
    let file = replay.map(|(path, task)| replay::run(path, task)).transpose()?;
    let course =
        Course { disks, watch: lesson::variants(MAX_DISKS)?, game: game::Game::new(MAX_DISKS) };
    let data = Data { book, file, course: Some(course) };
    Ok(html::assemble(&serde_json::to_string(&data)?))
}

/// The stepper alone, for the `trace` of the program in the file called `name`.
pub fn program_page(name: &str, source: &str, trace: &Trace, moves: Moves) -> Result<String> {
    let data =
        Data { book: None, file: Some(program::run(name, source, trace, moves)), course: None };
    Ok(html::assemble(&serde_json::to_string(&data)?))
}
