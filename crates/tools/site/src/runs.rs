//! A request to run Python, and the replies to those that have been made.

use std::cell::Cell;
use std::{error::Error, fmt};

use anyhow::Result;
use hanoi_caps::{Cap, Caps, Ending, Run};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// Python itself would have had room, so the student must not think that the code is wrong.
pub const SMALL_STACK: &str = "A browser has less room for calls than Python on a computer. Calls \
    that go through a helper such as `@cache` can be only a few hundred deep here. If your \
    recursion does end, it may work on a computer, and in marking.";

/// As an error, it says that the work cannot go on without this run.
#[derive(Debug)]
pub struct Request(Value);

impl Request {
    /// `args` are those of `python`, in a folder that holds `files`.
    pub fn new(files: &[(String, String)], args: &[String], input: &str, caps: &Caps) -> Request {
        let caps = json!({
            "time": caps.time.as_secs_f64(),
            "memory": caps.memory,
            "output": caps.output,
            "files": caps.files(),
            "laps": caps.laps,
            "lap": Caps::LAP,
        });
        Request(json!({ "files": files, "args": args, "input": input, "caps": caps }))
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Python has yet to run")
    }
}

impl Error for Request {}

#[wasm_bindgen]
#[derive(Default)]
pub struct Replies {
    runs: Vec<Run>,
    /// How many of them the present attempt has used.
    used: Cell<usize>,
}

#[wasm_bindgen]
impl Replies {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Replies {
        Replies::default()
    }

    /// `ending` is an exit code, one of the words below, or what a dead interpreter said.
    pub fn add(&mut self, ending: &str, stdout: Vec<u8>, stderr: Vec<u8>) {
        let ending = match ending {
            "time" => Ending::Capped(Cap::Time),
            "output" => Ending::Capped(Cap::Output),
            "files" => Ending::Capped(Cap::Files),
            "stack" => Ending::StackOverflow,
            "stopped" => Ending::Cancelled,
            other => other.parse().map_or_else(|_| Ending::Crashed(other.into()), Ending::Exited),
        };
        self.runs.push(Run { ending, stdout, stderr, has_read_input: false });
    }
}

impl Replies {
    /// JSON: what `work` makes, as `result`, or else the `request` that holds it up.
    pub(crate) fn attempt<T: Serialize>(&self, work: impl FnOnce() -> Result<T>) -> Result<String> {
        self.used.set(0);
        Ok(match work() {
            Ok(result) => format!("{{\"result\":{}}}", serde_json::to_string(&result)?),
            Err(error) => json!({ "request": error.downcast::<Request>()?.0 }).to_string(),
        })
    }

    /// The reply to the attempt's next request, if that has been made before.
    pub(crate) fn next(&self, request: impl FnOnce() -> Request) -> Result<Run> {
        let run = self.runs.get(self.used.replace(self.used.get() + 1)).ok_or_else(request)?;
        let (stdout, stderr) = (run.stdout.clone(), run.stderr.clone());
        Ok(Run { ending: run.ending.clone(), stdout, stderr, ..*run })
    }

    pub(crate) fn has_overflowed(&self) -> bool {
        self.runs.iter().any(|run| run.ending == Ending::StackOverflow)
    }
}
