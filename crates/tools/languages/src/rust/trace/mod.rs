//! Tracing Rust: rewrite the source, and link it with the tracer.

mod compiler;
mod instrument;
mod rewriter;
mod signature;
mod touches;
mod variables;

use std::process::Command;

use anyhow::Result;
use hanoi_trace::{Event, Kind, Trace};

use super::diagnostics::Diagnostics;
use crate::trace::Job;
use compiler::Compiler;
pub use compiler::{LIBRARY, RUNTIME};
pub use instrument::{Instrumented, build_traced, instrument};

pub(crate) fn run(job: &Job) -> Result<Trace> {
    match build_and_run(job) {
        Err(_) if (job.cancelled)() => Ok(Trace::cancelled()),
        result => result,
    }
}

fn build_and_run(job: &Job) -> Result<Trace> {
    let compiler = Compiler::new(job)?;
    if let Some((instrumented, program)) = compiler.traced()? {
        return run_traced(job, &instrumented, program);
    }

    // Our own text is in those errors, so ask the compiler about the original.
    let original = match compiler.original()? {
        Ok(program) => program,
        Err(said) => return Ok(refusal(said, &compiler.file_name())),
    };
    let reason = instrument(&job.program.source)
        .err()
        .unwrap_or("it does not compile with the tracer in it".into());
    let mut trace = job.run(original)?;
    let note = format!("This program could not be traced, because {reason}. It ran as it is.");
    trace.notes.insert(0, note);
    trace.is_traced = false;
    Ok(trace)
}

fn run_traced(job: &Job, instrumented: &Instrumented, mut program: Command) -> Result<Trace> {
    // A backtrace would be full of the tracer's frames, and the trace shows the stack anyway.
    program.env("RUST_BACKTRACE", "0");
    let mut trace = job.run(program)?;
    let file = job.program.path.file_name().unwrap_or_default().to_string_lossy();
    trace.stderr = instrumented.restore_columns(&trace.stderr, &file);
    if trace.events.iter().any(has_hidden_argument) {
        let note = "A value is shown as _ if its type cannot be printed. Put #[derive(Debug)] \
                    above your own types, and add Debug to the bounds of a generic one.";
        trace.notes.push(note.into());
    }
    Ok(trace)
}

fn has_hidden_argument(event: &Event) -> bool {
    matches!(&event.kind, Kind::Call { arguments, .. } if arguments.iter().any(|it| it.value == "_"))
}

/// The compiler's first error, with its line if that is in `file`.
fn refusal(said: Diagnostics, file: &str) -> Trace {
    let first = said.errors.first();
    let message = first.map_or("", |error| &error.message);
    let place = first.and_then(|error| error.places().find(|place| place.file_name == file));
    let line = place.and_then(|place| place.line_start.try_into().ok());
    Trace::not_compiled(line, format!("The program does not compile: {message}"), said.text)
}
