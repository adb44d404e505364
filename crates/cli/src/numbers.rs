//! The numbers that several commands take, and what to say when they are wrong.

use std::ops::RangeInclusive;

use anyhow::{Error, Result, anyhow, ensure};
use hanoi_text::with_commas;
use num_bigint::BigUint;

/// A peg is named by a letter.
const PEGS: RangeInclusive<u32> = 3..=26;

pub fn check_disks(disks: u32, limit: u32) -> Result<()> {
    let (asked, most) = (with_commas(disks), with_commas(limit));
    ensure!(disks <= limit, "{asked} disks is past this command's limit; try {most} or fewer");
    Ok(())
}

pub fn pegs(text: &str) -> Result<u32, String> {
    text.trim().parse().ok().filter(|pegs| PEGS.contains(pegs)).ok_or_else(|| {
        format!("cannot use {text:?} pegs; give a number from {} to {}", PEGS.start(), PEGS.end())
    })
}

/// The number of a move: of any size, with or without separators.
pub fn move_number(text: &str) -> Result<BigUint, String> {
    match hanoi_text::digits(text).and_then(|digits| digits.parse().ok()) {
        Some(number) if number == BigUint::ZERO => {
            Err("there is no move 0; moves count from 1".to_owned())
        }
        Some(number) => Ok(number),
        None => Err(format!(
            "{text:?} is not a move number; give a whole number from 1 up, \
             such as 1000000 or 1,000,000"
        )),
    }
}

pub fn range(text: &str) -> Result<RangeInclusive<BigUint>, String> {
    let ends = text.split_once("..=").filter(|(first, last)| !first.is_empty() && !last.is_empty());
    let (first, last) = ends.ok_or_else(|| {
        format!("{text:?} is not a range; give the first and the last move, as in 5..=10")
    })?;
    let (first, last) = (move_number(first)?, move_number(last)?);
    if first > last {
        return Err("the range runs backwards; give the earlier move first, as in 5..=10".into());
    }
    Ok(first..=last)
}

/// The error for a move that comes after the last of `moves`.
pub fn past_the_end(moves: &BigUint) -> Error {
    if *moves == BigUint::ZERO {
        return anyhow!("that is past the end: this puzzle is solved already, and has no moves");
    }
    anyhow!("that is past the end of the solution; choose from move 1 to move {}", brief(moves))
}

/// A number of moves, short enough for a message.
pub fn brief(moves: &BigUint) -> String {
    match moves.bits() {
        ..=128 => with_commas(moves),
        bits if moves.count_ones() == bits => format!("2^{bits} - 1"),
        _ => {
            let digits = moves.to_string();
            format!("about {}.{} x 10^{}", &digits[..1], &digits[1..2], digits.len() - 1)
        }
    }
}
