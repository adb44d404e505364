//! Why a text gives no list of moves.

use std::{fmt, io};

const USE_A_PATTERN: &str = "say what a move looks like with --pattern, \
                             as in --pattern 'Move {disk} from {from} to {to}'";
const NOT_UTF_8: &str = "some characters were lost because the text is not in UTF-8; \
                         save it or print it as UTF-8";

#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Empty,
    NotText,
    NoMoves,
    /// No moves were found, but some characters were lost in decoding.
    NotUtf8,
    PatternNotFound,
    /// The text draws the towers, but not as three lists in brackets.
    OnlyTowers,
    /// The moves stop where their destination should be.
    NoDestination {
        line: u64,
        text: String,
    },
    /// A line has the wording of a move, but not a disk and pegs that the list could mean.
    BadMove {
        line: u64,
        text: String,
        pegs: String,
    },
    /// The towers on a line are not one move away from those before them.
    BadTowers {
        line: u64,
        text: String,
    },
    /// A line might be a move in other words, so it is not safe to skip.
    Lookalike {
        line: u64,
        text: String,
    },
    /// Another list starts at `line`. If they are not known to `differ`, they still may.
    SeveralLists {
        line: u64,
        differ: bool,
    },
    /// An option does not go with this list, as explained here.
    BadOption(String),
}

impl Error {
    /// Whether the text holds nothing like a move.
    pub fn is_no_moves(&self) -> bool {
        matches!(
            self,
            Error::Empty
                | Error::NoMoves
                | Error::NotUtf8
                | Error::PatternNotFound
                | Error::OnlyTowers
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Io(error) => error.fmt(f),
            Error::Empty => write!(f, "it is empty, which is right only with --disks 0"),
            Error::NotText => {
                write!(f, "it is not plain text; save the moves as text or CSV, in UTF-8")
            }
            Error::NotUtf8 => write!(f, "no moves were found, and {NOT_UTF_8}"),
            Error::BadMove { line, text, .. } | Error::Lookalike { line, text }
                if text.contains(char::REPLACEMENT_CHARACTER) =>
            {
                write!(f, "line {line}, \"{text}\", might be a move, but {NOT_UTF_8}")
            }
            Error::NoMoves => write!(
                f,
                "no moves were found: each needs two pegs, or a disk and the peg that it goes to; \
                 if they are there, {USE_A_PATTERN}"
            ),
            Error::PatternNotFound => {
                write!(f, "nothing matches the pattern; copy its words and marks from one move")
            }
            Error::OnlyTowers => write!(
                f,
                "it seems to hold only drawings of the towers, and no moves; print each move, as \
                 in \"A -> C\", or the towers as three lists, as in \"[3, 2] [] [1]\""
            ),
            Error::NoDestination { line, text } => write!(
                f,
                "the move on line {line}, \"{text}\", has no destination; \
                 give the peg that each disk goes to"
            ),
            Error::BadMove { line, text, pegs } => write!(
                f,
                "line {line}, \"{text}\", is worded like a move, but has a bad number or a peg \
                 other than {pegs}; correct it, or remove it if it is not a move"
            ),
            Error::BadTowers { line, text } => write!(
                f,
                "it gives only the towers, and those at line {line}, \"{text}\", are not one move \
                 from the start or from those before; print all three pegs, in the same order, \
                 after each move"
            ),
            Error::Lookalike { line, text } => write!(
                f,
                "line {line}, \"{text}\", might be a move, but is not worded like the others; \
                 correct it, or {USE_A_PATTERN}"
            ),
            Error::SeveralLists { line, differ: true } => write!(
                f,
                "it seems to hold two lists of moves, and they differ; the second starts at line \
                 {line}; keep only one"
            ),
            Error::SeveralLists { line, differ: false } => write!(
                f,
                "it seems to hold several lists of moves; the second starts at line {line}; \
                 keep only one"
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
