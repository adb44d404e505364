//! `move`: one move and the towers after it, without the moves before.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_bitwise::{big_nth_move, position_after};
use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::Towers;
use hanoi_lesson::MAX_DISKS;
use num_bigint::BigUint;
use serde_json::json;

use crate::{args, numbers};

/// Show move K and the towers after it, without making the moves before
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi move 3 4\n  hanoi move 64 1,000,000,000,000 --json")]
pub struct Args {
    /// The number of disks, up to 100,000
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// The number of the move, from 1: any size, with or without separators
    #[arg(value_name = "K", value_parser = numbers::move_number, allow_negative_numbers = true)]
    number: BigUint,
    /// Print one object, with disk, from, to and position
    #[arg(long)]
    json: bool,
}

pub fn run(Args { disks, number, json }: Args) -> Result<ExitCode> {
    numbers::check_disks(disks, MAX_DISKS)?;
    let last = hanoi_four_pegs::count(disks, 3);
    if number > last {
        return Err(numbers::past_the_end(&last));
    }
    let step = big_nth_move(disks, A, C, B, &number);
    let pegs = position_after(disks, A, C, B, &number);
    let position: String = pegs.iter().map(Peg::to_string).collect();
    let text = if json {
        let (from, to) = (step.from.to_string(), step.to.to_string());
        json!({ "disk": step.disk, "from": from, "to": to, "position": position }).to_string()
    } else {
        format!("{step}\nTowers:   {}\nPosition: {position}", Towers::from_position(&pegs))
    };
    writeln!(io::stdout(), "{text}").context("cannot write the move")?;
    Ok(ExitCode::SUCCESS)
}
