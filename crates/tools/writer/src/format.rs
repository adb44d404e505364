//! What each format looks like.

use hanoi_four_pegs::{Move, Peg};
use num_bigint::BigUint;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Move disk 1 from A to C
    Sentence,
    /// Disk 1: A → C
    Arrow,
    /// A→C, A→B, … on one line
    Inline,
    /// The number of moves, then lines such as "1 3", as online judges want
    Judge,
    /// A Markdown table
    Table,
    /// Each move with the towers after it
    States,
    /// Columns of move, disk, from and to
    Csv,
    /// One JSON object a line
    Jsonl,
}

impl Format {
    pub(crate) fn heading(self, moves: &BigUint) -> String {
        match self {
            Format::Judge => format!("{moves}\n"),
            Format::Table => "| Move | Disk | From | To |\n|---:|---:|---|---|\n".to_owned(),
            Format::Csv => "move,disk,from,to\n".to_owned(),
            _ => String::new(),
        }
    }

    /// What stands before a move's number, in a format that has one.
    pub(crate) fn before_number(self) -> &'static str {
        if self == Format::Table { "| " } else { "" }
    }

    /// Appends a move: all of it but its number, or the towers after it.
    pub(crate) fn push(self, step: Move, text: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let disk = digits.format(step.disk);
        let [from, to] = [step.from, step.to].map(|peg| &LETTERS[index(peg)..=index(peg)]);
        // Quicker than `write!`, which matters where there are no blocks to reuse.
        let mut put =
            |pieces: &[&str]| pieces.iter().for_each(|piece| text.extend(piece.as_bytes()));
        match self {
            Format::Sentence => put(&["Move disk ", disk, " from ", from, " to ", to, "\n"]),
            Format::Arrow => put(&["Disk ", disk, ": ", from, " → ", to, "\n"]),
            Format::Inline => put(&[from, "→", to]),
            Format::Judge => {
                for (peg, after) in [(step.from, " "), (step.to, "\n")] {
                    put(&[digits.format(index(peg) + 1), after]);
                }
            }
            Format::Table => put(&[" | ", disk, " | ", from, " | ", to, " |\n"]),
            Format::States => put(&["Move disk ", disk, " from ", from, " to ", to]),
            Format::Csv => put(&[",", disk, ",", from, ",", to, "\n"]),
            Format::Jsonl => {
                put(&["{\"disk\":", disk, ",\"from\":\"", from, "\",\"to\":\"", to, "\"}\n"])
            }
        }
    }

    pub(crate) fn between_moves(self) -> &'static str {
        if self == Format::Inline { ", " } else { "" }
    }

    pub(crate) fn ending(self, moves: &BigUint) -> &'static str {
        if self == Format::Inline && *moves != BigUint::ZERO { "\n" } else { "" }
    }
}

/// A peg's place from the left, from 0.
pub fn index(peg: Peg) -> usize {
    peg as usize - 'A' as usize
}
