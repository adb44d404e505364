//! Sorts a program's output into the kit's records and the student's own prints.

use std::iter;

/// A record is its opening mark, a tag, some text and its closing mark. See `template/kit.rs`.
const OPEN: char = '\x1e';
const CLOSE: char = '\x1f';

/// What a program did for one case.
#[derive(Default)]
pub struct Attempt<'a> {
    pub results: Vec<&'a str>,
    pub printed: String,
    pub panic: Option<&'a str>,
    pub finished: bool,
}

impl Attempt<'_> {
    pub fn reached_todo(&self) -> bool {
        self.panic.is_some_and(|message| message.contains("not yet implemented"))
    }
}

/// One attempt for each case that the program began.
pub fn attempts(stdout: &str) -> impl Iterator<Item = Attempt<'_>> {
    let mut pieces = stdout.split(CLOSE).peekable();
    iter::from_fn(move || {
        pieces.peek()?;
        let mut attempt = Attempt::default();
        while !attempt.finished
            && let Some(piece) = pieces.next()
        {
            let (printed, record) = piece.rsplit_once(OPEN).unwrap_or((piece, ""));
            attempt.printed += printed;
            match record.split_at_checked(1) {
                Some(("=", result)) => attempt.results.extend(crate::text::lines(result)),
                Some(("!", message)) => attempt.panic = Some(message),
                Some((".", _)) => attempt.finished = true,
                _ => {}
            }
        }
        Some(attempt)
    })
}
