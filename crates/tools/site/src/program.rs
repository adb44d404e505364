//! Run: a Python program, with its tracer.

use hanoi_caps::Caps;
use hanoi_languages::{MAX_SOURCE, python::TRACER};
use hanoi_trace::{RunOutcome, STREAM_ALLOWANCE, Trace};
use wasm_bindgen::prelude::*;

use crate::runs::{Replies, Request, SMALL_STACK};
use crate::told;

const TRACER_PATH: &str = ".hanoi/hanoi_tracer.py";

/// An attempt at the run of the program in the file called `name`.
#[wasm_bindgen]
pub fn run(
    name: &str,
    source: &str,
    input: &str,
    args: Vec<String>,
    replies: &Replies,
) -> Result<String, JsError> {
    let caps = Caps::DEFAULT;
    let request = || {
        let files = [(TRACER_PATH.into(), TRACER.into()), (name.into(), source.into())];
        let args = [[TRACER_PATH, name, name].map(String::from).into(), args].concat();
        let lines: String = input.lines().flat_map(|line| [line, "\n"]).collect();
        Request::new(
            &files,
            &args,
            &lines,
            &Caps { output: caps.output + STREAM_ALLOWANCE, ..caps },
        )
    };
    told(|| {
        ensure_it_fits(source)?;
        replies.attempt(|| {
            let mut trace = Trace::read(source, &replies.next(request)?, &caps);
            if source.contains("input(")
                && input.is_empty()
                && trace.outcome != RunOutcome::Finished
            {
                trace.notes.push("The program had no input to read. Type some in its box.".into());
            }
            if replies.has_overflowed() {
                trace.stderr += SMALL_STACK;
            }
            hanoi_front::ran(name, source, &trace)
        })
    })
}

/// Marking has the same limit.
pub fn ensure_it_fits(source: &str) -> anyhow::Result<()> {
    let most = MAX_SOURCE >> 10;
    anyhow::ensure!(source.len() <= MAX_SOURCE, "this is larger than {most} KB; shorten it");
    Ok(())
}
