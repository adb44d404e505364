//! Reads the records of a traced program, and explains them.
//!
//! Internal to the `hanoi` program. A tracer from `hanoi-languages` runs inside the program, and
//! writes records among its output. This crate knows no language, and uses no process or file.

mod event;
mod findings;
mod focus;
mod heap;
mod json;
mod memory;
mod printed;
mod record;
mod report;
mod shorten;
mod stream;
mod trace;
mod tree;
mod value;

pub use event::{
    Argument, Event, Exit, Kind, MAX_DEPTH, MAX_EVENTS, MAX_VALUE, Passed, Usage, count_calls,
    deepest,
};
pub use findings::{Finding, FindingKind, findings};
pub use focus::Focus;
pub use heap::Heap;
pub use trace::{RunOutcome, STREAM_ALLOWANCE, Trace};
pub use tree::{summary, tree, whole_tree};
pub use value::{Item, Parts, Shape, Value};
