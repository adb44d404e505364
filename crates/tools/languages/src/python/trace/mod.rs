//! Tracing Python, which the interpreter does for us through `sys.settrace`.

use anyhow::Result;
use hanoi_runner::Language;
use hanoi_trace::Trace;

use crate::trace::Job;

/// The text of the module `hanoi_tracer`.
pub const TRACER: &str = include_str!("hanoi_tracer.py");

pub(crate) fn run(job: &Job) -> Result<Trace> {
    let mut python = Language::Python.toolchain()?.command();
    python.args(["-Xutf8", "-B"]).arg(job.write("hanoi_tracer.py", TRACER)?);
    python.arg(job.write("source.txt", &job.program.source)?).arg(&job.program.path);
    job.run(python)
}
