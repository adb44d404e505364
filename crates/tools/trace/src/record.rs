//! The records that a tracer mixes into the program's standard output.
//!
//! One stream keeps the order of calls and prints. A record is [`MARK`], then fields with tabs
//! between them, then a newline. No field has a control character. [`parse`] lists the records,
//! and [`Recorded`] the ways to write a value.

use crate::event::{Exit, Passed};
use crate::value::Shape;

const MARK: &str = "\x10\x02hanoi:";

pub enum Record<'a> {
    Call {
        line: u32,
        function: &'a str,
        arguments: Vec<Parameter<'a>>,
        resumed: bool,
    },
    Return {
        value: Option<Recorded<'a>>,
        exit: Exit,
        /// The value only stands for "no result".
        is_nothing: bool,
    },
    /// Nothing uses the result that this function has just given.
    Dropped(&'a str),
    /// `frame` is the depth of the call that owns the variable, or 0 for the top level.
    Set {
        frame: usize,
        name: &'a str,
        value: Recorded<'a>,
    },
    Forget {
        frame: usize,
        name: &'a str,
    },
    /// An object is new, or has changed.
    Object(Object<'a>),
    /// What is at this place may change unseen, until it is next recorded.
    Lend(&'a str),
    /// The running call may read or change something that the tracer does not follow.
    Unseen,
    Line(u32),
    /// From here on there are no lines and no variables.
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
    /// After either of these, the only record is an error.
    TooDeep,
    TooLong,
    /// A call on a second thread was left out.
    Threads,
    /// The output up to the next record comes from showing a value, which the program never asked.
    Mute,
}

/// A tracer that can look inside objects uses the first two. One that can only print uses the rest.
#[derive(Clone, Copy)]
pub enum Recorded<'a> {
    /// `'TEXT`
    Text(&'a str),
    /// `#NAME`: the object that `object` records call by this name.
    Object(&'a str),
    /// `~TEXT`, whose brackets give its structure.
    Printed(&'a str),
    /// `@PLACE~TEXT`, at an address. With `?` for `~`, it can change unseen at any time. With no
    /// text, it is as it was. A place is forgotten when the call that first named it returns.
    Placed { place: &'a str, text: Option<&'a str>, last_seen: bool },
}

/// Three fields: the name, the marks and the value.
pub struct Parameter<'a> {
    pub name: &'a str,
    /// The mark `=`, `*` or `**`.
    pub passed: Passed,
    /// The mark `d`.
    pub is_default: bool,
    /// The mark `o`.
    pub is_owned: bool,
    pub value: Recorded<'a>,
}

pub struct Object<'a> {
    pub id: &'a str,
    pub shape: Shape,
    pub name: &'a str,
    pub own_text: Option<&'a str>,
    pub is_cut: bool,
    pub items: Vec<(Option<&'a str>, Recorded<'a>)>,
}

/// Splits a stream into pairs: what the program printed, and the record that came next.
pub fn split(stream: &str) -> impl Iterator<Item = (&str, Option<Record<'_>>)> {
    let mut rest = Some(stream);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        for (start, _) in text.match_indices('\x10') {
            let Some(after) = text[start..].strip_prefix(MARK) else { continue };
            // Stopping at the next mark keeps the search linear.
            let end = after.bytes().position(|byte| byte == b'\n' || byte == 0x10);
            let end = end.unwrap_or(after.len());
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
    let leave = |field, exit, is_nothing| {
        Some(Record::Return { value: Some(value(field)?), exit, is_nothing })
    };
    Some(match fields[..] {
        [kind @ ("call" | "resume"), line, function, ref arguments @ ..] => Record::Call {
            line: line.parse().ok()?,
            function,
            arguments: arguments.chunks_exact(3).map(parameter).collect::<Option<_>>()?,
            resumed: kind == "resume",
        },
        ["return"] => Record::Return { value: None, exit: Exit::Returned, is_nothing: true },
        ["return", result] => leave(result, Exit::Returned, false)?,
        ["return", result, "nothing"] => leave(result, Exit::Returned, true)?,
        ["yield", result] => leave(result, Exit::Yielded, false)?,
        ["yield", result, "nothing"] => leave(result, Exit::Yielded, true)?,
        ["raise", name] => leave(name, Exit::Raised, false)?,
        ["dropped", function] => Record::Dropped(function),
        ["set", frame, name, new] => {
            Record::Set { frame: frame.parse().ok()?, name, value: value(new)? }
        }
        ["forget", frame, name] => Record::Forget { frame: frame.parse().ok()?, name },
        ["object", id, kind, name, own_text, size @ ("whole" | "cut"), ref items @ ..] => {
            let items = items.chunks_exact(2).map(|pair| Some((filled(pair[0]), value(pair[1])?)));
            let (items, own_text) = (items.collect::<Option<_>>()?, filled(own_text));
            let (shape, is_cut) = (shape(kind)?, size == "cut");
            Record::Object(Object { id, shape, name, own_text, is_cut, items })
        }
        ["lend", place] => Record::Lend(place),
        ["unseen"] => Record::Unseen,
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

fn filled(field: &str) -> Option<&str> {
    Some(field).filter(|field| !field.is_empty())
}

fn value(field: &str) -> Option<Recorded<'_>> {
    Some(match field.split_at_checked(1)? {
        ("'", text) => Recorded::Text(text),
        ("#", id) => Recorded::Object(id),
        ("~", text) => Recorded::Printed(text),
        ("@", rest) => {
            let (place, text) = rest.split_at(rest.find(['~', '?']).unwrap_or(rest.len()));
            Recorded::Placed { place, text: text.get(1..), last_seen: text.starts_with('?') }
        }
        _ => return None,
    })
}

fn parameter<'a>(fields: &[&'a str]) -> Option<Parameter<'a>> {
    let &[name, marks, field] = fields else { return None };
    let passed = match marks.trim_end_matches(['d', 'o']) {
        "" => Passed::ByPlace,
        "=" => Passed::ByName,
        "*" => Passed::AsList,
        "**" => Passed::AsMap,
        _ => return None,
    };
    let (is_default, is_owned) = (marks.contains('d'), marks.contains('o'));
    Some(Parameter { name, passed, is_default, is_owned, value: value(field)? })
}

fn shape(field: &str) -> Option<Shape> {
    Some(match field {
        "list" => Shape::List,
        "tuple" => Shape::Tuple,
        "set" => Shape::Set,
        "map" => Shape::Map,
        "fields" => Shape::Fields,
        _ => return None,
    })
}
