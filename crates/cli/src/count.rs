//! `count`: the exact number of moves, and how long they take.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_four_pegs::count;
use hanoi_text::{how_long, plural, with_commas};
use num_bigint::BigUint;
use serde_json::json;

use crate::{args, numbers};

const MAX_DISKS: u32 = 1_000_000;
/// In seconds: 365.25 days.
const YEAR: u64 = 31_557_600;
const LIFETIME: u64 = 80 * YEAR;
const AGE_OF_THE_UNIVERSE: u64 = 13_800_000_000 * YEAR;

/// Count the moves exactly, and say how long they take
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi count 64\n  hanoi count 64 --pegs 4 --json")]
pub struct Args {
    /// The number of disks, up to 1,000,000
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// The number of pegs, from 3 to 26
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = numbers::pegs, allow_negative_numbers = true)]
    pegs: u32,
    /// Print {"moves": "DIGITS"}
    #[arg(long)]
    json: bool,
}

pub fn run(Args { disks, pegs, json }: Args) -> Result<ExitCode> {
    numbers::check_disks(disks, MAX_DISKS)?;
    let moves = count(disks, pegs);
    let text = if json {
        json!({ "moves": moves.to_string() }).to_string()
    } else {
        describe(&moves, pegs)
    };
    writeln!(io::stdout(), "{text}").context("cannot write the count")?;
    Ok(ExitCode::SUCCESS)
}

fn describe(moves: &BigUint, pegs: u32) -> String {
    // Finding the digits is the slow part, so it is done once.
    let digits = moves.to_string();
    let mut lines = vec![plural(&digits, "move")];
    if digits.len() > 30 {
        lines.push(format!("That number has {}.", plural(digits.len(), "digit")));
    }
    if pegs > 4 {
        lines.push("That is the best known: from five pegs up, there is no general proof.".into());
    }
    let about = if *moves < 60u32.into() { "" } else { "about " };
    lines.push(format!("At one move a second: {about}{}.", how_long(&digits)));

    if *moves >= AGE_OF_THE_UNIVERSE.into() {
        let ages = (moves + AGE_OF_THE_UNIVERSE / 2) / AGE_OF_THE_UNIVERSE;
        if let Ok(ages @ 2..1_000_000_000_000_000) = u64::try_from(ages) {
            lines.push(format!(
                "That is about {} times the age of the universe.",
                with_commas(ages)
            ));
        }
        lines.push(format!(
            "Had you begun at the Big Bang, you could by now have finished a tower of {}.",
            plural(tallest_tower(AGE_OF_THE_UNIVERSE, pegs), "disk")
        ));
    } else if *moves >= LIFETIME.into() {
        let tallest = plural(tallest_tower(LIFETIME, pegs), "disk");
        lines.push(format!("A life of 80 years is long enough for a tower of {tallest}."));
    }
    lines.join("\n")
}

/// The most disks that can be moved in `seconds`.
fn tallest_tower(seconds: u64, pegs: u32) -> u32 {
    let (mut fits, mut too_tall) = (0, MAX_DISKS + 1);
    while too_tall - fits > 1 {
        let middle = fits.midpoint(too_tall);
        if count(middle, pegs) <= seconds.into() { fits = middle } else { too_tall = middle }
    }
    fits
}
