//! A student's folder of exercises.

mod progress;
mod project;
mod to_mark;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hanoi_judge::handout::Contents;
pub use hanoi_judge::handout::{FILE, format_of};
use hanoi_judge::text;
use hanoi_runner::Caps;
use rayon::prelude::*;

use crate::{AnswerOutcome, Calls, Exercise, Fault, Judge, catalogue};
use progress::Progress;
pub use project::assign;
pub use to_mark::exercises_to_mark;

pub const BACKUPS: &str = "backups";
/// The file that a student uploads.
pub const HAND_IN: &str = "hand-in.zip";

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
        let (Contents { title, .. }, exercises) = read(root)?;
        Ok(Handout::new(root, title, exercises, caps))
    }

    /// Exercises whose answers and progress are kept in `root`, which needs no `handout.json`.
    pub fn new(
        root: &Path,
        title: Option<String>,
        exercises: Vec<Exercise>,
        caps: Caps,
    ) -> Handout {
        Handout { root: root.to_owned(), title, exercises, judge: Judge::new(caps), caps }
    }

    pub fn find(&self, name: &str) -> Result<&Exercise> {
        let names: Vec<String> = self.exercises.iter().map(|it| it.name.clone()).collect();
        Ok(&self.exercises[catalogue::find(&names, name)?])
    }

    /// The answer as it is saved now, or the verdict on one that cannot be judged.
    pub fn answer(&self, exercise: &Exercise) -> Result<String, AnswerOutcome> {
        let path = exercise.answer_path();
        let answer =
            hanoi_files::read_source(&self.root.join(&path)).map(|it| hanoi_text::decode(&it));
        let is_there = |name: String| {
            name != exercise.file_name() && self.root.join("answers").join(name).exists()
        };
        let other = crate::languages().into_iter().find(|&it| is_there(exercise.file_name_in(it)));
        match (answer, other) {
            (Ok(answer), Some(other)) if exercise.is_untouched(&answer) => {
                Err(exercise.in_wrong_language(other))
            }
            (Ok(answer), _) => Ok(answer),
            (Err(error), _) if error.kind() != ErrorKind::NotFound => Err(AnswerOutcome::failed(
                Fault::Unusable,
                &format!("{path} cannot be read: {error}."),
            )),
            (Err(_), Some(other)) => Err(exercise.in_wrong_language(other)),
            (Err(_), None) => {
                let cure = format!("`hanoi exercise {} --reset` makes a new one", exercise.name);
                Err(AnswerOutcome::failed(Fault::Missing, &format!("{path} is missing. {cure}.")))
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
    pub fn check(
        &self,
        exercise: &Exercise,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<AnswerOutcome> {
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
    pub fn trace(&self, exercise: &Exercise) -> Result<(AnswerOutcome, Option<Calls>)> {
        match self.answer(exercise) {
            Ok(answer) => self.judge.trace(exercise, &answer),
            Err(verdict) => Ok((verdict, None)),
        }
    }

    /// A verdict for each exercise, running only those that are started and not known to pass.
    pub fn check_all(&self, cancelled: &(dyn Fn() -> bool + Sync)) -> Result<Vec<AnswerOutcome>> {
        let verdict = |exercise| {
            if !self.is_started(exercise) {
                Ok(AnswerOutcome::not_started())
            } else if self.has_passed(exercise) {
                Ok(AnswerOutcome::Passed)
            } else {
                self.check(exercise, cancelled)
            }
        };
        self.exercises.par_iter().map(verdict).collect()
    }

    pub fn hints_shown(&self, exercise: &Exercise) -> usize {
        let shown = Progress::read(&self.root).hints.remove(&exercise.name);
        shown.unwrap_or(0).min(exercise.hints.len())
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
        text::digest(&format!("{:?}{:?}{answer}", self.caps, exercise.description))
    }
}

fn read(root: &Path) -> Result<(Contents, Vec<Exercise>)> {
    let path = root.join(FILE);
    let json = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Contents::read(&hanoi_text::decode(&json), &path.display().to_string(), &crate::languages())
}
