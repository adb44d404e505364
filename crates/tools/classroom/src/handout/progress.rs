//! What a handout remembers between commands. Losing it costs only a recheck.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

pub const FILE: &str = ".progress.json";

#[derive(Default, Deserialize, Serialize)]
pub struct Progress {
    /// For each exercise, the stamp of the answer that last passed.
    pub passed: BTreeMap<String, String>,
    /// For each exercise, how many hints have been shown.
    pub hints: BTreeMap<String, usize>,
}

impl Progress {
    pub fn read(root: &Path) -> Progress {
        let json = fs::read(root.join(FILE)).unwrap_or_default();
        serde_json::from_slice(&json).unwrap_or_default()
    }

    pub fn update<T>(root: &Path, change: impl FnOnce(&mut Progress) -> T) -> T {
        // Exercises are checked side by side, and each must keep the others' passes.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut progress = Progress::read(root);
        let result = change(&mut progress);
        let json = serde_json::to_vec(&progress).expect("maps with string keys are valid JSON");
        let _ = fs::write(root.join(FILE), json); // A read-only handout can still be checked.
        result
    }
}
