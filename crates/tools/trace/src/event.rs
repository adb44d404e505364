//! What a traced program did, one step at a time.

use serde::Serialize;

use crate::value::{GAP, Value};

/// The deepest stack that is traced. Each tracer has the same two limits.
pub const MAX_DEPTH: usize = 200;
/// The most calls, returns and prints in a trace. It can have as many lines again.
pub const MAX_EVENTS: usize = 50_000;
/// The most characters in the text of a value.
pub const MAX_VALUE: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub kind: Kind,
    /// How many calls are open. A call and its return count themselves.
    pub depth: usize,
    /// In the user's file. For a call, the line that names the function.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Kind {
    Call {
        function: String,
        arguments: Vec<Argument>,
        /// A generator goes on from its last `yield`.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        resumed: bool,
    },
    Return {
        function: String,
        /// `None` if the language has no value that stands for "no result".
        value: Option<String>,
        #[serde(skip_serializing_if = "Exit::is_usual")]
        exit: Exit,
        #[serde(skip)]
        held: Option<Value>,
        #[serde(skip)]
        usage: Usage,
    },
    /// A variable has a new value. For the running call and the top level, also: what it refers to
    /// has changed.
    Set {
        name: String,
        value: String,
        #[serde(skip)]
        held: Value,
        /// The depth of the call that owns the variable, or 0 for the top level.
        frame: usize,
    },
    /// A variable no longer exists.
    Forget { name: String, frame: usize },
    /// What [`Value::Shared`] with this id holds from here on.
    Shared {
        id: u32,
        #[serde(skip)]
        value: Value,
        /// It may be changing unseen.
        last_seen: bool,
    },
    /// The running call may read or change something that is not recorded, such as a file.
    Unseen,
    /// From here on there are no lines, and no changes to variables.
    NoMoreLines,
    /// The line is about to run.
    Line,
    /// At most one line of output, with its line ending if it has one.
    Print { text: String },
    /// Why the program stopped.
    Error { text: String },
    /// Why the recording ended. The program went on, unless it was cancelled.
    Cut { text: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Argument {
    pub name: String,
    pub value: String,
    #[serde(skip)]
    pub held: Value,
    #[serde(skip)]
    pub passed: Passed,
    /// It is the very object that the function has as its default.
    #[serde(skip)]
    pub is_default: bool,
    /// It was moved or copied into the call, so the caller cannot see it change.
    #[serde(skip)]
    pub is_owned: bool,
}

/// How an argument must be written in a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    ByPlace,
    /// `step=2`
    ByName,
    /// `*(1, 2)`
    AsList,
    /// `**{'step': 2}`
    AsMap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// There is no result, or it is a value that stands for none.
    pub is_nothing: bool,
    /// The caller does nothing with the result.
    pub is_dropped: bool,
}

/// A function's name and its line. Two may share a name, but not a line as well.
pub(crate) type Function<'a> = (&'a str, Option<u32>);

/// How a call was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Exit {
    Returned,
    Yielded,
    /// By an exception or a panic, whose name is the value.
    Raised,
}

impl Exit {
    fn is_usual(&self) -> bool {
        *self == Exit::Returned
    }
}

impl Kind {
    /// Whether a reader would stop here. The other kinds only keep the values up to date.
    pub fn is_step(&self) -> bool {
        use Kind::{Forget, NoMoreLines, Set, Shared, Unseen};
        !matches!(self, Set { .. } | Forget { .. } | Shared { .. } | Unseen | NoMoreLines)
    }
}

impl Argument {
    /// An argument with no structure.
    pub fn text(name: &str, value: &str) -> Argument {
        let (name, held, value) = (name.into(), Value::Text(value.into()), value.into());
        Argument { name, value, held, passed: Passed::ByPlace, is_default: false, is_owned: false }
    }

    /// As it stands in a call, unless it is a function or stands for no arguments at all.
    fn written(&self) -> Option<String> {
        let Argument { name, value, .. } = self;
        match self.passed {
            _ if self.is_function() => None,
            Passed::ByPlace => Some(value.clone()),
            Passed::ByName => Some(format!("{name}={value}")),
            Passed::AsList => (value != "()").then(|| format!("*{value}")),
            Passed::AsMap => (value != "{}").then(|| format!("**{value}")),
        }
    }

    pub fn is_function(&self) -> bool {
        self.value.starts_with("<function")
    }

    /// Whether the text is all of the value, so that equal texts mean equal values.
    pub(crate) fn is_whole(&self) -> bool {
        self.value != "_" && !self.value.contains(GAP)
    }
}

impl Event {
    /// A call as one would write it, without the arguments that are functions: `solve(2, A, C, B)`.
    pub fn label(&self) -> Option<String> {
        self.label_with(|_| true)
    }

    pub(crate) fn label_with(&self, is_shown: impl Fn(usize) -> bool) -> Option<String> {
        let (function, arguments) = self.call()?;
        let shown = arguments.iter().enumerate().filter(|&(place, _)| is_shown(place));
        let values: Vec<String> = shown.filter_map(|(_, argument)| argument.written()).collect();
        Some(format!("{function}({})", values.join(", ")))
    }

    pub(crate) fn function(&self) -> Option<Function<'_>> {
        Some((self.call()?.0, self.line))
    }

    pub(crate) fn call(&self) -> Option<(&str, &[Argument])> {
        match &self.kind {
            Kind::Call { function, arguments, .. } => Some((function, arguments)),
            _ => None,
        }
    }

    pub(crate) fn is_new_call(&self) -> bool {
        matches!(self.kind, Kind::Call { resumed: false, .. })
    }
}

pub fn count_calls(events: &[Event]) -> usize {
    events.iter().filter(|event| event.is_new_call()).count()
}

pub fn deepest(events: &[Event]) -> usize {
    events.iter().map(|event| event.depth).max().unwrap_or(0)
}

/// The indexes of the calls that are still open after the last event, outermost first.
pub(crate) fn open_calls(events: &[Event]) -> Vec<usize> {
    let mut open = Vec::new();
    for (index, event) in events.iter().enumerate() {
        match event.kind {
            Kind::Call { .. } => open.push(index),
            Kind::Return { .. } => drop(open.pop()),
            _ => {}
        }
    }
    open
}
