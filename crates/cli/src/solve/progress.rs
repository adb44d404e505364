//! What `solve` says on standard error about long work.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use hanoi_text::how_long;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use num_bigint::BigUint;

use crate::numbers::brief;

/// Quicker work is over before a bar could be read.
const PATIENCE: Duration = Duration::from_secs(1);
const SECONDS_IN_A_DAY: u32 = 24 * 60 * 60;

pub fn warn_if_endless(moves: &BigUint, pegs: u32) {
    let (rate, in_words) = match io::stdout().is_terminal() {
        true => (1_000_000u32, "million"),
        false => (1_000_000_000, "billion"),
    };
    let seconds = moves / rate;
    if seconds >= SECONDS_IN_A_DAY.into() {
        let way_out = if pegs == 3 { "Take a part with --range" } else { "Try more pegs" };
        // The moves are still worth writing if nobody can hear the warning.
        let _ = writeln!(
            io::stderr(),
            "warning: this list has {} moves, and at a {in_words} a second would not finish for \
             about {}. {way_out}, or stop it with Ctrl-C.",
            brief(moves),
            how_long(seconds)
        );
    }
}

pub struct Progress {
    started: Instant,
    /// `None` where nobody would see it, or it would never move.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(moves: &BigUint) -> Progress {
        // On a screen that is showing the moves, a bar would only break them up.
        let is_wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        let template = "{wide_bar} {percent}% of {human_len} moves, {eta} left";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar =
            |moves| ProgressBar::new(moves).with_style(style).with_finish(ProgressFinish::AndClear);
        Progress {
            started: Instant::now(),
            bar: moves.try_into().ok().filter(|_| is_wanted).map(bar),
        }
    }

    pub fn show(&self, moves: u128) {
        if let Some(bar) = &self.bar
            && self.started.elapsed() >= PATIENCE
        {
            bar.set_position(moves as u64);
        }
    }
}
