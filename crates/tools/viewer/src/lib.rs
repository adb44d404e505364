//! The one-file web page: a visualizer, a game, and the replay of a move list.
//!
//! Every trace, hint and verdict is worked out here, and goes into the page as JSON. The script in
//! `page/` only draws and takes input; `page/data.js` describes the JSON from its side.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

mod file;
mod game;
mod html;
mod listing;
mod replay;
mod table;
mod watch;

use anyhow::{Result, ensure};
use hanoi_core::Peg;
use hanoi_text::with_commas;
use serde::Serialize;

pub use file::{open, save, save_temporary};
pub use replay::Replay;

/// The tallest tower in the visualizer and the game. The page holds every position of each game.
const MAX_DISKS: u32 = 8;

#[derive(Serialize)]
struct Data {
    /// The size that the page opens with.
    disks: u32,
    watch: watch::Watch,
    game: game::Game,
    replay: Option<Replay>,
}

/// The page, with a tower of `disks` disks. It opens on the replay, if there is one.
pub fn page(disks: u32, replay: Option<Replay>) -> Result<String> {
    ensure!(
        (1..=MAX_DISKS).contains(&disks),
        "the page shows 1 to {MAX_DISKS} disks, not {}; try `hanoi show {}`",
        with_commas(disks),
        disks.clamp(1, MAX_DISKS)
    );
    let watch = watch::Watch::new(hanoi_recursive::demo::SOURCE)?;
    let data = Data { disks, watch, game: game::Game::new(), replay };
    Ok(html::assemble(&serde_json::to_string(&data)?))
}

/// A position in writing: each disk's peg, largest disk first.
fn spell(position: &[Peg]) -> String {
    position.iter().map(|&peg| letter(peg)).collect()
}

fn letter(peg: Peg) -> char {
    ['A', 'B', 'C'][peg.index()]
}
