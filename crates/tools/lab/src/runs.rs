//! Runs programs, one at a time.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use hanoi_languages::{Options, Program, trace};
use hanoi_runner::{Caps, Language};
use hanoi_trace::{Outcome, summary};
use hanoi_viewer::Moves;
use serde::Serialize;

use crate::document::Document;

/// The most characters of each stream to show under the editor.
const MOST_SHOWN: usize = 100_000;

pub struct Runs {
    caps: Caps,
    /// The number of the one run that may go on.
    wanted: AtomicU64,
    turn: Mutex<()>,
}

/// `page/api.js` describes this from its side.
#[derive(Serialize)]
pub struct Ran {
    outcome: Outcome,
    /// Why it stopped, and where, unless it finished.
    stop: Option<String>,
    line: Option<u32>,
    summary: Option<String>,
    output: String,
    stderr: String,
    /// The stepper, as a whole page. It has the findings and the notes.
    page: Option<String>,
}

impl Runs {
    pub fn new(caps: Caps) -> Runs {
        Runs { caps, wanted: AtomicU64::new(0), turn: Mutex::new(()) }
    }

    pub fn stop(&self) -> u64 {
        self.wanted.fetch_add(1, SeqCst) + 1
    }

    /// Stops the run before it, and waits for that to end.
    pub fn run(&self, document: &Document, source: String, input: String) -> Result<Ran> {
        let number = self.stop();
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let language = Language::of(&document.path).expect("it is Rust or Python");
        let program = Program { path: document.path.clone(), language, source };
        let options = Options { input, caps: self.caps, ..Options::default() };
        let trace = trace(&program, &options, &|| self.wanted.load(SeqCst) != number)?;

        let has_run = trace.outcome != Outcome::NotCompiled;
        let page = has_run.then(|| {
            hanoi_viewer::program_page(&document.name(), &program.source, &trace, Moves::default())
        });
        Ok(Ran {
            outcome: trace.outcome,
            stop: trace.stop().map(|(_, text)| text.into()),
            line: trace.stop().and_then(|(line, _)| line),
            summary: (has_run && trace.is_traced).then(|| summary(&trace.events)),
            output: shorten(&trace.output()),
            stderr: shorten(&trace.stderr),
            page: page.transpose()?,
        })
    }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}\n… and more, which is not shown.\n", &text[..end]),
        None => text.into(),
    }
}

/// Finds the tools and compiles the tracer while the user reads, so that the first Run is quick.
pub fn warm_up() {
    let source = "fn main() {}".into();
    let empty = Program { path: "empty.rs".into(), language: Language::Rust, source };
    // Whatever is wrong will be told to the user who needs it.
    let _ = trace(&empty, &Options::default(), &|| false);
    let _ = Language::Python.toolchain();
}
