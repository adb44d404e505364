//! Tracing Java: `kit/TraceRewriter.java` rewrites the source, and Java starts it as usual.

use std::path;

use anyhow::{Result, ensure};
use hanoi_runner::Ending;
use hanoi_trace::Trace;

use super::build::{COMPILER_CAPS, Style, Workshop};
use super::jdk;
use super::kit::Kit;
use crate::trace::Job;
use crate::{Cancelled, Options};

const NO_MAIN: &str = "The program has nowhere to start. Give its class a method \
                       `public static void main(String[] args)`.";
const UNTRACED: &str = "This program could not be traced, because it uses another file, or does \
                        not compile with the tracer in it. It ran as it is.";
/// A traced call's frame is larger, and Java's usual stack is 1 MB.
const STACK: &str = "-Xss4m";

pub(crate) fn run(job: &Job) -> Result<Trace> {
    match build_and_run(job) {
        Err(error) if error.is::<Cancelled>() => Ok(Trace::cancelled()),
        result => result,
    }
}

fn build_and_run(job: &Job) -> Result<Trace> {
    let path = path::absolute(&job.program.path)?;
    let name = path.with_extension("java");
    let name = name.file_name().unwrap_or_default().to_string_lossy();
    let workshop =
        Workshop::new(Kit::get(job.cancelled)?, job.scratch, &name, &job.program.source)?;
    let built = workshop.build(Style::Traced, |mut java| {
        java.args(path.parent());
        let run = hanoi_runner::run_until(java, b"", &COMPILER_CAPS, job.cancelled)?;
        ensure!(run.ending != Ending::Cancelled, Cancelled);
        Ok(run)
    })?;
    let built = match built {
        Ok(built) => built,
        Err(said) => return Ok(refusal(said, &name)),
    };
    let is_named = |class: &&String| class.rsplit('.').next() == name.strip_suffix(".java");
    let Some(main) = built.mains.iter().find(is_named).or(built.mains.first()) else {
        return Ok(Trace::not_compiled(None, NO_MAIN.into(), String::new()));
    };

    let caps = jdk::around(&job.options.caps);
    let mut java = workshop.java(Some(&built.classes))?;
    java.args(jdk::heap(caps.memory)).args([STACK, main]);
    let mut trace = Job { options: &Options { caps, ..job.options.clone() }, ..*job }.run(java)?;
    trace.stderr = with_fewer_calls(&trace.stderr);
    if !built.is_as_asked {
        trace.notes.insert(0, UNTRACED.into());
        trace.is_traced = false;
    }
    Ok(trace)
}

/// The compiler's first error, with its line if that is in `file`.
fn refusal(said: String, file: &str) -> Trace {
    let first = said.lines().next().unwrap_or_default();
    let (place, message) = first.split_once("error: ").unwrap_or(("", first));
    let line = place.strip_prefix(file).and_then(|it| it.trim_matches([':', ' ']).parse().ok());
    Trace::not_compiled(line, format!("The program does not compile: {message}"), said + "\n")
}

/// Java names 1,024 calls when its stack overflows, and the trace shows those anyway.
fn with_fewer_calls(stderr: &str) -> String {
    const MOST_CALLS: usize = 10;
    let lines: Vec<&str> = stderr.split_inclusive('\n').collect();
    let shorten = |run: &[&str]| match run.len() {
        ..=MOST_CALLS => run.concat(),
        calls => format!("{}\t... {} more\n", run[..MOST_CALLS].concat(), calls - MOST_CALLS),
    };
    lines.chunk_by(|a, b| a.starts_with("\tat ") && b.starts_with("\tat ")).map(shorten).collect()
}
