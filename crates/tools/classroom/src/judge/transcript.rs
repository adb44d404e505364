//! Sorts a program's output into the kit's records and the student's own prints.

use std::mem;

use hanoi_runner::{Ending, Run};

use crate::text;

/// A record is its opening mark, a tag, some text and its closing mark. See `template/`.
/// The first release runs the kit that a format 1 handout carries, so the tags must not change.
pub const OPEN: char = '\x1e';
pub const CLOSE: char = '\x1f';
/// The tag of a record that holds a result.
pub const RESULT: char = '=';
/// The record with which the Python harness begins.
pub const GREETING: &[u8] = b"\x1e^\x1f";

/// What a program did for one case.
pub struct Attempt {
    pub results: Vec<String>,
    pub printed: String,
    pub end: End,
}

pub enum End {
    /// By then the run had this many bytes of output.
    Finished {
        output: u64,
    },
    /// A panic's message, or a traceback.
    Error(String),
    /// A traceback with none of the answer's lines in it.
    CheckError(String),
    SyntaxError(String),
    /// The program ended without a word to us.
    Stopped {
        ending: Ending,
        stderr: String,
    },
}

impl Attempt {
    pub fn error(&self) -> Option<&str> {
        match &self.end {
            End::Error(error) | End::CheckError(error) => Some(error),
            _ => None,
        }
    }

    /// Whether it came to the gap that the starter leaves.
    pub fn reached_gap(&self) -> bool {
        let signs = ["not yet implemented", "\nNotImplementedError"];
        self.error().is_some_and(|error| signs.iter().any(|sign| error.contains(sign)))
    }
}

/// An attempt for each case that the run finished, and then one for the case that it did not.
pub fn attempts(run: &Run) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    let (mut results, mut printed, mut output) = (Vec::new(), String::new(), 0);
    for piece in String::from_utf8_lossy(&run.stdout).split(CLOSE) {
        output += piece.len() as u64;
        let (before, record) = piece.rsplit_once(OPEN).unwrap_or((piece, ""));
        printed += before;
        let mut record = record.chars();
        let (tag, text) = (record.next(), record.as_str());
        let end = match tag {
            Some(RESULT) => {
                results.extend(text::lines(text).map(str::to_owned));
                continue;
            }
            Some('.') => End::Finished { output },
            Some('!') => End::Error(text.to_owned()),
            Some('?') => End::CheckError(text.to_owned()),
            Some('#') => End::SyntaxError(text.to_owned()),
            _ => continue,
        };
        let is_last = !matches!(end, End::Finished { .. });
        let (results, printed) = (mem::take(&mut results), mem::take(&mut printed));
        attempts.push(Attempt { results, printed, end });
        if is_last {
            return attempts;
        }
    }
    let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
    attempts.push(Attempt {
        results,
        printed,
        end: End::Stopped { ending: run.ending.clone(), stderr },
    });
    attempts
}
