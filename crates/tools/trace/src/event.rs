//! What a traced program did, one step at a time.

use serde::Serialize;

/// The deepest stack that is traced. Each tracer has the same three limits.
pub const MAX_DEPTH: usize = 200;
/// The most calls, returns and prints in a trace. It can have as many lines again.
pub const MAX_EVENTS: usize = 50_000;
/// The most characters in a value.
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
        value: Option<String>,
        #[serde(skip_serializing_if = "Exit::is_usual")]
        exit: Exit,
    },
    /// The line is about to run.
    Line,
    /// At most one line of output, with its line ending if it has one.
    Print { text: String },
    /// Why the program stopped.
    Error { text: String },
    /// Why the trace stopped.
    Cut { text: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Argument {
    pub name: String,
    pub value: String,
}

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

impl Argument {
    pub fn is_function(&self) -> bool {
        self.value.starts_with("<function")
    }

    /// Whether the text is all of the value, so that equal texts mean equal values.
    pub(crate) fn is_whole(&self) -> bool {
        self.value != "_" && !self.value.ends_with('…')
    }
}

impl Event {
    /// A call as one would write it, without the arguments that are functions: `solve(2, A, C, B)`.
    pub fn label(&self) -> Option<String> {
        let (function, arguments) = self.call()?;
        let values = arguments.iter().filter(|argument| !argument.is_function());
        let values: Vec<&str> = values.map(|argument| argument.value.as_str()).collect();
        Some(format!("{function}({})", values.join(", ")))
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
