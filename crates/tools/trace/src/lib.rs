//! A Rust or Python program in, its calls out.
//!
//! Internal to the `hanoi` program. A tracer from `tracers/` runs inside the program, and writes
//! records among its output. This crate puts the tracer in, reads the records, and explains them.

mod event;
mod findings;
mod program;
pub mod python;
mod record;
mod report;
mod run;
pub mod rust;
mod stream;
mod trace;
mod tree;

pub use event::{
    Argument, Event, Exit, Kind, MAX_DEPTH, MAX_EVENTS, MAX_VALUE, count_calls, deepest,
};
pub use findings::{Finding, FindingKind, findings};
pub use program::{MAX_SOURCE, Program, can_trace};
pub use run::Options;
pub use trace::{Outcome, STREAM_ALLOWANCE, Trace};
pub use tree::{summary, tree};

use anyhow::{Context, Result};
use hanoi_runner::{Language, Scratch};

/// Runs `program` and follows its calls, until it ends, passes a limit or is `cancelled`.
///
/// # Errors
/// Only for what is not the program's fault, such as a missing compiler.
pub fn trace(program: &Program, options: &Options, cancelled: &dyn Fn() -> bool) -> Result<Trace> {
    let scratch = Scratch::unconfined();
    let scratch = scratch.context("cannot make a temporary folder; set TMPDIR to another")?;
    let job = run::Job { program, options, cancelled, scratch: scratch.path() };
    match program.language {
        Language::Rust => rust::trace(&job),
        _ => python::trace(&job),
    }
}
