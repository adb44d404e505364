//! A student's folder of exercises.

mod contents;
mod progress;
mod project;
mod to_mark;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hanoi_runner::Caps;
use rayon::prelude::*;

use crate::{Calls, Exercise, Fault, Judge, Outcome, decode_answer, exercise, text};
use contents::Contents;
pub use contents::{BACKUPS, FILE, HAND_IN, format_of};
use progress::Progress;
pub use project::assign;
pub use to_mark::exercises_to_mark;

pub struct Handout {
    pub root: PathBuf,
    pub title: Option<String>,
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
        let Contents { title, exercises, .. } = Contents::read(root)?;
        // Not in Cargo's part of `target`, so an editor's build never makes us wait for its lock.
        let judge = Judge::with_cache(caps, root.join("target/hanoi"));
        Ok(Handout { root: root.to_owned(), title, exercises, judge, caps })
    }

    pub fn find(&self, name: &str) -> Result<&Exercise> {
        let names: Vec<String> = self.exercises.iter().map(|it| it.name.clone()).collect();
        Ok(&self.exercises[exercise::find(&names, name)?])
    }

    /// The answer as it is saved now, or the verdict on one that cannot be judged.
    pub fn answer(&self, exercise: &Exercise) -> Result<String, Outcome> {
        let path = exercise.answer_path();
        let answer =
            hanoi_files::read_source(&self.root.join(&path)).map(|it| decode_answer(exercise, &it));
        let other = exercise.other_file_name().map(|name| self.root.join("answers").join(name));
        let has_other = other.is_some_and(|other| other.exists());
        match answer {
            Ok(answer) if has_other && exercise.is_untouched(&answer) => {
                Err(exercise.in_wrong_language())
            }
            Ok(answer) => Ok(answer),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Outcome::failed(Fault::Unusable, &format!("{path} cannot be read: {error}.")))
            }
            Err(_) if has_other => Err(exercise.in_wrong_language()),
            Err(_) => {
                let cure = format!("`hanoi exercise {} --reset` makes a new one", exercise.name);
                Err(Outcome::failed(Fault::Missing, &format!("{path} is missing. {cure}.")))
            }
        }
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

    /// The verdict on one answer, and the calls that it makes in one case.
    pub fn trace(&self, exercise: &Exercise) -> Result<(Outcome, Option<Calls>)> {
        match self.answer(exercise) {
            Ok(answer) => self.judge.trace(exercise, &answer),
            Err(verdict) => Ok((verdict, None)),
        }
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
        hanoi_files::replace(&path, exercise.starter.as_bytes(), &self.root.join(BACKUPS))
    }

    /// Changes whenever anything that a pass depends on does.
    fn stamp(&self, exercise: &Exercise, answer: &str) -> String {
        text::digest(&format!("{:?}{exercise:?}{answer}", self.caps))
    }
}
