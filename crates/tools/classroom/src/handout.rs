//! A student's folder of exercises.

mod progress;
mod project;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_runner::Caps;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Exercise, Fault, Judge, Outcome, exercise, files, text};
use progress::Progress;
pub use project::assign;

pub const FILE: &str = "handout.json";
pub const BACKUPS: &str = "backups";
/// The file that a student uploads.
pub const HAND_IN: &str = "hand-in.zip";
const FORMAT: u64 = 1;

/// All that `hanoi` needs of a handout. Its other files are copies, for the student and the editor.
#[derive(Deserialize, Serialize)]
struct Contents {
    format: u64,
    exercises: Vec<Exercise>,
    kit: String,
}

pub struct Handout {
    pub root: PathBuf,
    pub exercises: Vec<Exercise>,
    pub judge: Judge,
    caps: Caps,
}

impl Handout {
    /// Opens the handout that `folder` is, or is in.
    pub fn around(folder: &Path, caps: Caps) -> Result<Handout> {
        let root = folder.ancestors().find(|folder| folder.join(FILE).is_file()).context(
            "this folder is not a handout; go into the one that your lecturer gave you, or make \
             one with `hanoi assign DIR`",
        )?;
        let path = root.join(FILE);
        let json = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let json = hanoi_text::decode(&json);
        ensure!(
            format_of(&json).is_none_or(|format| format <= FORMAT),
            "this handout was made by a newer hanoi; install the version that your lecturer uses"
        );
        let parse = || {
            let contents: Contents = serde_json::from_str(&json)?;
            ensure!(!contents.exercises.is_empty(), "it has no exercises");
            contents.exercises.iter().try_for_each(Exercise::validate)?;
            Ok(contents)
        };
        let Contents { exercises, kit, .. } = parse().with_context(|| {
            format!("{} is damaged; copy it again from the original handout", path.display())
        })?;
        // Not in Cargo's part of `target`, so an editor's build never makes us wait for its lock.
        let judge = Judge::for_handout(caps, kit, root.join("target/hanoi"));
        Ok(Handout { root: root.to_owned(), exercises, judge, caps })
    }

    pub fn find(&self, name: &str) -> Result<&Exercise> {
        exercise::find(&self.exercises, name)
    }

    /// The answer as it is saved now, or the verdict on one that cannot be read.
    pub fn answer(&self, exercise: &Exercise) -> Result<String, Outcome> {
        let path = exercise.answer_path();
        let bytes =
            files::read_answer(&self.root.join(&path)).map_err(|error| match error.kind() {
                ErrorKind::NotFound => {
                    let cure =
                        format!("`hanoi exercise {} --reset` makes a new one", exercise.name);
                    Outcome::failed(Fault::Missing, &format!("{path} is missing. {cure}."))
                }
                _ => Outcome::failed(Fault::Unusable, &format!("{path} cannot be read: {error}.")),
            })?;
        Ok(hanoi_text::decode(&bytes))
    }

    /// Whether the student has changed the starter.
    pub fn is_started(&self, exercise: &Exercise) -> bool {
        !self.answer(exercise).is_ok_and(|answer| exercise.is_untouched(&answer))
    }

    /// Whether the answer, as it is saved now, is known to pass. This runs nothing.
    pub fn has_passed(&self, exercise: &Exercise) -> bool {
        let passed = Progress::read(&self.root).passed.remove(&exercise.name);
        self.answer(exercise).is_ok_and(|answer| passed == Some(self.stamp(exercise, &answer)))
    }

    /// Judges one answer afresh, and remembers a pass.
    pub fn check(&self, exercise: &Exercise, cancelled: &dyn Fn() -> bool) -> Result<Outcome> {
        let answer = match self.answer(exercise) {
            Ok(answer) => answer,
            Err(verdict) => return Ok(verdict),
        };
        let verdict = self.judge.judge(exercise, &answer, cancelled)?;
        if verdict.is_passed() {
            let stamp = self.stamp(exercise, &answer);
            Progress::update(&self.root, |it| it.passed.insert(exercise.name.clone(), stamp));
        }
        Ok(verdict)
    }

    /// A verdict for each exercise, running only those that are started and not known to pass.
    pub fn check_all(&self, cancelled: &(dyn Fn() -> bool + Sync)) -> Result<Vec<Outcome>> {
        let verdict = |exercise| {
            if !self.is_started(exercise) {
                Ok(Outcome::not_started())
            } else if self.has_passed(exercise) {
                Ok(Outcome::Passed)
            } else {
                self.check(exercise, cancelled)
            }
        };
        self.exercises.par_iter().map(verdict).collect()
    }

    /// The hints given so far, and one more.
    pub fn hints<'a>(&self, exercise: &'a Exercise) -> &'a [String] {
        let shown = Progress::update(&self.root, |progress| {
            let shown = progress.hints.entry(exercise.name.clone()).or_default();
            *shown = shown.saturating_add(1).min(exercise.hints.len());
            *shown
        });
        &exercise.hints[..shown]
    }

    /// Puts the starter back, and returns where the old answer is kept, if there was one.
    pub fn reset(&self, exercise: &Exercise) -> Result<Option<PathBuf>> {
        let path = self.root.join(exercise.answer_path());
        files::replace(&path, exercise.starter.as_bytes(), &self.root.join(BACKUPS))
    }

    /// Changes whenever anything that a pass depends on does.
    fn stamp(&self, exercise: &Exercise, answer: &str) -> String {
        text::digest(&format!("{:?}{exercise:?}{answer}", self.caps))
    }
}

/// The version that a handout or a hand-in states. Every version states it the same way.
pub fn format_of(json: &str) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(json).ok()?["format"].as_u64()
}
