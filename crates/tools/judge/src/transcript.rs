//! Sorts a program's output into the harness's records and the student's own prints.
//!
//! A record is [`OPEN`], the job's secret, a tag, some text and [`CLOSE`].
//!
//! | Tag | Its text |
//! |---|---|
//! | `=` | a result, a visit, or then an argument that was to be changed |
//! | `k` | an argument that was to be kept, as it is after the call |
//! | `w` | the three numbers of a [`Nesting`] |
//! | `-` | the byte that starts the clocks again, once the answer is loaded |
//! | `.` | the same byte, at the end of a case |
//! | `!`, `?`, `#` | an error: see [`Stop`] |

use std::mem;

use hanoi_caps::{Ending, Run};

use crate::exercise::{Case, spread};
use crate::signature::{Gives, Usage};
use crate::text;
use crate::value::{Value, parse};

pub const OPEN: char = '\x1e';
pub const CLOSE: char = '\x1f';
pub const RESULT: char = '=';

/// What a program did for one case.
#[derive(Default)]
pub struct Attempt {
    results: Vec<String>,
    pub kept: Vec<Value>,
    pub nesting: Nesting,
    pub printed: String,
    /// How many bytes of output the run had by its end.
    pub output: u64,
    /// Why it did not finish.
    pub stop: Option<Stop>,
}

pub enum Stop {
    /// A panic's message, or a traceback.
    Error(String),
    /// An error that came about outside the answer's own lines.
    InCheck(String),
    /// The language cannot read the answer.
    Unreadable(String),
    /// The program ended without a word to us.
    Silent { ending: Ending, stderr: String },
}

/// How the calls of one case nested.
#[derive(Clone, Copy, Default)]
pub struct Nesting {
    /// The depth of the deepest call of a function that was open already, or 0.
    pub depth: usize,
    /// The most calls of one function that were open at once.
    pub open: usize,
    /// The most calls of its own function that one call led to, not counting theirs.
    pub branches: usize,
}

impl Attempt {
    pub fn error(&self) -> &str {
        match &self.stop {
            Some(Stop::Error(error) | Stop::InCheck(error)) => error,
            _ => "",
        }
    }

    /// What it gave, in the same form as the right result of `case`.
    pub fn result(&self, case: &Case) -> Vec<Value> {
        let Some((signature, _)) = &case.call else {
            let lines = self.results.iter().flat_map(|result| text::lines(result));
            return lines.map(|line| Value::Other(line.into())).collect();
        };
        let mut values: Vec<Value> = self.results.iter().map(|result| read(result)).collect();
        if let Gives::Visits(_) = signature.gives {
            let changed = signature.with(Usage::Changed).count();
            let visits = values.drain(..values.len().saturating_sub(changed)).collect();
            values.insert(0, Value::List(visits));
        }
        for (value, kind) in values.iter_mut().zip(signature.parts()) {
            kind.fit(value).into_iter().for_each(|fitted| *value = fitted);
        }
        spread(signature, values)
    }
}

pub fn read(text: &str) -> Value {
    parse::value(text).unwrap_or_else(|_| Value::Other(text.into()))
}

/// An attempt for each case that the run finished, and then one for the case that it did not.
pub fn attempts(run: &Run, secret: &str) -> Vec<Attempt> {
    let stdout = String::from_utf8_lossy(&run.stdout);
    let opening = format!("{OPEN}{secret}");
    let mut pieces = stdout.split(&opening);
    let (mut attempts, mut attempt, mut output) = (Vec::new(), Attempt::default(), 0);
    attempt.printed += pieces.next().unwrap_or_default();
    for piece in pieces {
        output += piece.len() as u64;
        // The cap on output can cut the last record short.
        let Some((record, printed)) = piece.split_once(CLOSE) else { continue };
        let (tag, text) = record.split_at_checked(1).unwrap_or_default();
        match tag {
            "=" => attempt.results.push(text.into()),
            "k" => attempt.kept.push(read(text)),
            "w" => attempt.nesting = nesting(text),
            "." => attempts.push(Attempt { output, ..mem::take(&mut attempt) }),
            "!" => attempt.stop = Some(Stop::Error(text.into())),
            "?" => attempt.stop = Some(Stop::InCheck(text.into())),
            "#" => attempt.stop = Some(Stop::Unreadable(text.into())),
            _ => {}
        }
        if attempt.stop.is_some() {
            break;
        }
        attempt.printed += printed;
    }
    let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
    attempt.stop.get_or_insert(Stop::Silent { ending: run.ending.clone(), stderr });
    attempts.push(attempt);
    attempts
}

fn nesting(text: &str) -> Nesting {
    let mut numbers = text.split(' ').map(|number| number.parse().unwrap_or(0));
    let [depth, open, branches] = [(); 3].map(|()| numbers.next().unwrap_or(0));
    Nesting { depth, open, branches }
}
