//! Runs and checks, one at a time.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

use hanoi_classroom::AnswerLanguage;
use hanoi_course::LESSONS;
use hanoi_languages::{Options, SourceFile, trace};

use crate::choice::runnable;

#[derive(Default)]
pub struct Runs {
    /// The number of the one run that may go on.
    wanted: AtomicU64,
    turn: Mutex<()>,
}

impl Runs {
    pub fn stop(&self) -> u64 {
        self.wanted.fetch_add(1, SeqCst) + 1
    }

    /// Stops the run before it, and waits for that to end. `run` can ask if it has been cancelled.
    pub fn start<T>(&self, run: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        let number = self.stop();
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        run(&|| self.wanted.load(SeqCst) != number)
    }
}

/// Builds the tracer while the user reads, so that the first Run is quick.
pub fn warm_up(language: AnswerLanguage) {
    let language = runnable(language);
    if let Some(short) = LESSONS[0].short(language) {
        let path = short.path.rsplit('/').next().unwrap_or(short.path).into();
        let program = SourceFile { path, language, source: short.source.into() };
        // Whatever is wrong will be told to the user who needs it.
        let _ = trace(&program, &Options::default(), &|| false);
    }
}
