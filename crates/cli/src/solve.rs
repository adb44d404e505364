//! `solve`: the moves, streamed.

mod progress;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use hanoi_core::{Peg, Towers};
use hanoi_lesson::MAX_DISKS;
use hanoi_text::plural;
use hanoi_writer::{Format, List};
use num_bigint::BigUint;

use crate::{args, numbers};
use progress::Progress;

/// Print the moves, for a tower of any size
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi solve 3
  hanoi solve 4 --from B --to A --format table
  hanoi solve 3 --start ACB
  hanoi solve 64 --range 1,000,000..=1,000,009
  hanoi solve 10 --pegs 4")]
pub struct Args {
    /// The number of disks, up to 100,000
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// How to write the moves
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Sentence, ignore_case = true)]
    format: Format,
    /// The peg where the tower starts [default: A]
    #[arg(long, value_name = "P", value_parser = peg_letter)]
    from: Option<char>,
    /// The peg where it ends [default: C, or the last peg if there are more]
    #[arg(long, value_name = "P", value_parser = peg_letter)]
    to: Option<char>,
    /// Start from this position: each disk's peg, largest disk first, as in AAC
    #[arg(long, value_name = "POSITION", value_parser = args::position)]
    start: Option<Towers>,
    /// The number of pegs, from 3 to 26
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = numbers::pegs, allow_negative_numbers = true)]
    pegs: u32,
    /// Only these moves, counting from 1
    #[arg(long, value_name = "FIRST..=LAST", value_parser = numbers::range, allow_hyphen_values = true)]
    range: Option<RangeInclusive<BigUint>>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let list = choose_moves(&args)?;
    progress::warn_if_endless(list.moves(), args.pegs);
    let progress = Progress::new(list.moves());
    hanoi_writer::print(&list, args.format, &mut |moves| progress.show(moves))
        .context("cannot write the moves")?;
    Ok(ExitCode::SUCCESS)
}

fn choose_moves(args: &Args) -> Result<List> {
    numbers::check_disks(args.disks, MAX_DISKS)?;
    let (from, to) = choose_pegs(args)?;
    if args.pegs > 3 {
        ensure!(args.start.is_none(), "--start needs three pegs; leave out --start or --pegs");
        ensure!(args.range.is_none(), "--range needs three pegs; leave out --range or --pegs");
        return Ok(List::many_pegs(args.disks, args.pegs, from, to));
    }

    let peg = |letter: char| Peg::ALL[letter as usize - 'A' as usize];
    let start = args.start.clone().unwrap_or_else(|| Towers::new(args.disks, peg(from)));
    ensure!(
        start.disks() == args.disks,
        "the position has {}, not {}; give one letter for each disk, or use `hanoi solve {}`",
        plural(start.disks(), "disk"),
        args.disks,
        start.disks()
    );
    let whole = List::three_pegs(start.position(), peg(to));
    match &args.range {
        Some(range) => whole.part(range).ok_or_else(|| numbers::past_the_end(whole.moves())),
        None => Ok(whole),
    }
}

fn choose_pegs(args: &Args) -> Result<(char, char)> {
    let last = char::from(b'A' + args.pegs as u8 - 1);
    let (from, to) = (args.from.unwrap_or('A'), args.to.unwrap_or(last));
    if let Some(missing) = [from, to].into_iter().find(|&peg| peg > last) {
        bail!("there is no peg {missing}; choose from A to {last}, or add pegs with --pegs");
    }
    if args.start.is_some() {
        ensure!(args.from.is_none(), "--start already says where the disks are; leave out --from");
    } else {
        ensure!(
            from != to,
            "the tower would start and end on {to}; give two different pegs with --from and --to"
        );
    }
    Ok((from, to))
}

fn peg_letter(text: &str) -> Result<char, String> {
    let letter = text.trim().to_ascii_uppercase().parse().ok().filter(char::is_ascii_uppercase);
    letter.ok_or_else(|| format!("{text:?} is not a peg; give its letter, such as A, B or C"))
}
