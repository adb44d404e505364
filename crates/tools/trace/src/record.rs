//! The records that a tracer mixes into the program's standard output.
//!
//! One stream keeps the order of calls and prints. A record is [`MARK`], then fields with tabs
//! between them, then a newline.

use crate::event::{Argument, Exit};

const MARK: &str = "\x10\x02hanoi:";

pub enum Record<'a> {
    Call {
        line: u32,
        function: &'a str,
        arguments: Vec<Argument>,
        resumed: bool,
    },
    Return {
        value: Option<&'a str>,
        exit: Exit,
    },
    Line(u32),
    NoMoreLines,
    /// A panic or an exception, which may yet be caught.
    Error {
        line: Option<u32>,
        text: &'a str,
    },
    NotCompiled {
        line: Option<u32>,
        text: &'a str,
    },
    TooDeep,
    TooLong,
    /// A call on a second thread was left out.
    Threads,
    /// The output up to the next record comes from showing a value, which the program never asked.
    Mute,
}

/// Splits a stream into pairs: what the program printed, and the record that came next.
pub fn split(stream: &str) -> impl Iterator<Item = (&str, Option<Record<'_>>)> {
    let mut rest = Some(stream);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        for (start, _) in text.match_indices(MARK) {
            let after = &text[start + MARK.len()..];
            // Stopping at the next mark keeps the search linear.
            let end = after.find(['\n', '\x10']).unwrap_or(after.len());
            if let Some(following) = after[end..].strip_prefix('\n')
                && let Some(record) = parse(&after[..end])
            {
                rest = Some(following);
                return Some((&text[..start], Some(record)));
            }
        }
        Some((text, None))
    })
}

fn parse(fields: &str) -> Option<Record<'_>> {
    let fields: Vec<&str> = fields.split('\t').collect();
    Some(match fields[..] {
        [kind @ ("call" | "resume"), line, function, ref arguments @ ..] => {
            let argument = |pair: &[&str]| Argument { name: pair[0].into(), value: pair[1].into() };
            let arguments = arguments.chunks_exact(2).map(argument).collect();
            Record::Call {
                line: line.parse().ok()?,
                function,
                arguments,
                resumed: kind == "resume",
            }
        }
        ["return", ref value @ ..] => leave(value, Exit::Returned),
        ["yield", ref value @ ..] => leave(value, Exit::Yielded),
        ["raise", ref value @ ..] => leave(value, Exit::Raised),
        ["line", line] => Record::Line(line.parse().ok()?),
        ["no-more-lines"] => Record::NoMoreLines,
        ["error", line, text] => Record::Error { line: line.parse().ok(), text },
        ["not-compiled", line, text] => Record::NotCompiled { line: line.parse().ok(), text },
        ["too-deep"] => Record::TooDeep,
        ["too-long"] => Record::TooLong,
        ["threads"] => Record::Threads,
        ["mute"] => Record::Mute,
        _ => return None,
    })
}

fn leave<'a>(value: &[&'a str], exit: Exit) -> Record<'a> {
    Record::Return { value: value.first().copied(), exit }
}
