//! Why a text gives no list of moves.

use std::{fmt, io};

const USE_A_PATTERN: &str = "say what a move looks like with --pattern, \
                             as in --pattern 'Move {disk} from {from} to {to}'";

#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Empty,
    NotText,
    NoMoves,
    PatternNotFound,
    /// A line has the wording of a move, but not a disk and pegs that the list could mean.
    BadMove {
        line: u64,
        text: String,
        pegs: String,
    },
    /// A line might be a move in other words, so it is not safe to skip.
    Lookalike {
        line: u64,
        text: String,
    },
    /// An option does not go with this list, as explained here.
    BadOption(String),
}

impl Error {
    /// Whether the text holds nothing like a move.
    pub fn is_no_moves(&self) -> bool {
        matches!(self, Error::Empty | Error::NoMoves | Error::PatternNotFound)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Io(error) => error.fmt(f),
            Error::Empty => write!(f, "it is empty, which is right only with --disks 0"),
            Error::NotText => write!(f, "it is not plain text; save the moves as text or CSV"),
            Error::NoMoves => write!(
                f,
                "no moves were found: each needs two pegs, or a disk and the peg that it goes to; \
                 if they are there, {USE_A_PATTERN}"
            ),
            Error::PatternNotFound => {
                write!(f, "nothing matches the pattern; copy its words and marks from one move")
            }
            Error::BadMove { line, text, pegs } => write!(
                f,
                "line {line}, \"{text}\", is worded like a move, but has a bad number or a peg \
                 other than {pegs}; correct it, or remove it if it is not a move"
            ),
            Error::Lookalike { line, text } => write!(
                f,
                "line {line}, \"{text}\", might be a move, but is not worded like the others; \
                 correct it, or {USE_A_PATTERN}"
            ),
            Error::BadOption(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Io(error)
    }
}
