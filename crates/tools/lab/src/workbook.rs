//! A sheet of exercises, and the folder that holds its answers and its progress.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use hanoi_classroom::Exercise;
use hanoi_classroom::handout::{BACKUPS, Handout};
use hanoi_front::{Sheet, Verdict};
use hanoi_marking::hand_in::HandIn;
use serde::Serialize;

use crate::document::Document;

pub struct Workbook {
    pub sheet: Sheet,
    handout: Handout,
}

#[derive(Serialize)]
pub struct Progress {
    state: &'static str,
    hints: usize,
}

#[derive(Serialize)]
pub struct Packed {
    zip: Vec<u8>,
    notes: Vec<String>,
}

impl Workbook {
    pub fn new(id: &str, handout: Handout) -> Workbook {
        let sheet = hanoi_front::sheet(id, handout.title.as_deref(), &handout.exercises);
        Workbook { sheet, handout }
    }

    pub fn root(&self) -> &Path {
        &self.handout.root
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.handout.exercises
    }

    pub fn document(&self, id: &str) -> Option<Document> {
        let place = self.sheet.tasks.iter().position(|task| task.file.id == id)?;
        Some(self.answer(&self.exercises()[place]))
    }

    pub fn check(&self, name: &str, cancelled: &dyn Fn() -> bool) -> Result<Verdict> {
        Ok(hanoi_front::verdict(&self.handout.check(self.begin(name)?, cancelled)?))
    }

    pub fn trace(&self, name: &str) -> Result<Verdict> {
        let exercise = self.begin(name)?;
        let (outcome, calls) = self.handout.trace(exercise)?;
        hanoi_front::traced(exercise, &outcome, calls)
    }

    /// How many hints are shown, now that there is one more.
    pub fn hint(&self, name: &str) -> Result<usize> {
        Ok(self.handout.hints(self.begin(name)?).len())
    }

    pub fn progress(&self) -> BTreeMap<&str, Progress> {
        let progress = |exercise: &Exercise| {
            let state = match self.handout.answer(exercise) {
                Ok(_) if self.handout.has_passed(exercise) => "passed",
                Ok(answer) if !exercise.is_untouched(&answer) => "started",
                _ => "new",
            };
            Progress { state, hints: self.handout.hints_shown(exercise) }
        };
        self.exercises().iter().map(|it| (it.name.as_str(), progress(it))).collect()
    }

    pub fn hand_in(&self) -> Result<Packed> {
        let HandIn { path, notes, .. } = HandIn::pack(&self.handout)?;
        let zip = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Packed { zip, notes })
    }

    /// The exercise, with its starter saved if it has no answer yet.
    fn begin(&self, name: &str) -> Result<&Exercise> {
        let exercise = self.handout.find(name)?;
        let answer = self.answer(exercise);
        let stored = answer.load()?;
        if stored.text.is_none() {
            answer.save(&exercise.starter, &stored.version)?;
        }
        Ok(exercise)
    }

    fn answer(&self, exercise: &Exercise) -> Document {
        let mut document = Document::inside(self.root(), exercise.answer_path());
        document.backups = self.root().join(BACKUPS);
        document
    }
}
