//! The folder of one exercise, built in or a lecturer's own, and the exercise that it holds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

use crate::exercise::Wanted;
use crate::manifest::{self, Scope};
use crate::{AnswerLanguage, Exercise, judge};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");
const MANIFEST: &str = "exercise.toml";

#[derive(Clone, Debug)]
pub enum Folder {
    BuiltIn(&'static Dir<'static>),
    Own(PathBuf),
}

impl Folder {
    pub fn built_in() -> Vec<Folder> {
        BUILT_IN.dirs().map(Folder::BuiltIn).collect()
    }

    /// The exercise folders in `path`, or `path` itself if it is one.
    pub fn all_in(path: &Path) -> Result<Vec<Folder>> {
        let context = || format!("cannot read exercises from {}", path.display());
        if path.join(MANIFEST).exists() {
            return Ok(vec![Folder::Own(std::path::absolute(path).with_context(context)?)]);
        }
        let mut found = Vec::new();
        for entry in fs::read_dir(path).with_context(context)? {
            let folder = entry.with_context(context)?.path();
            // A folder with a task and no manifest is unfinished, and `load` will say so.
            if [MANIFEST, "task.md"].iter().any(|file| folder.join(file).exists()) {
                found.push(folder);
            }
        }
        ensure!(
            !found.is_empty(),
            "{} holds no exercise: each is a folder with an {MANIFEST}",
            path.display()
        );
        found.sort();
        Ok(found.into_iter().map(Folder::Own).collect())
    }

    pub fn name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The languages that it can be set in. Code is in those that it has a starter for.
    pub fn languages(&self) -> Result<Vec<AnswerLanguage>> {
        let find = || {
            let Scope { kind, language } =
                toml::from_str(&self.read(MANIFEST)?).context(MANIFEST)?;
            let mut found = language.map_or(AnswerLanguage::ALL.to_vec(), |only| vec![only]);
            found.retain(|it| self.has(&format!("starter.{}", kind.extension(*it))));
            ensure!(
                !found.is_empty(),
                "it has no starter.{}",
                kind.extension(language.unwrap_or_default())
            );
            Ok(found)
        };
        find().with_context(|| whereabouts(self.path()))
    }

    /// If a case leaves out `expect`, this runs the solution.
    pub fn load(&self, language: AnswerLanguage) -> Result<Exercise> {
        self.assemble(language).with_context(|| whereabouts(self.path()))
    }

    fn assemble(&self, language: AnswerLanguage) -> Result<Exercise> {
        let mut exercise = manifest::read(&self.read(MANIFEST)?, language).context(MANIFEST)?;
        let extension = exercise.extension();
        exercise.name = self.name();
        exercise.task = manifest::task(&self.read("task.md")?, language);
        exercise.starter = self.read(&format!("starter.{extension}"))?;
        exercise.solution = self.read(&format!("solution.{extension}"))?;
        exercise.check = match extension {
            "txt" => String::new(),
            "py" if !self.has("check.py") => usual_python_check(&exercise),
            _ => self.read(&format!("check.{extension}"))?,
        };
        if let Folder::Own(path) = self {
            exercise.folder = Some(path.clone());
        }
        exercise.validate_shape()?;
        judge::settle(&mut exercise)?;
        exercise.validate()?;
        Ok(exercise)
    }

    fn path(&self) -> &Path {
        match self {
            Folder::BuiltIn(folder) => folder.path(),
            Folder::Own(path) => path,
        }
    }

    fn has(&self, file: &str) -> bool {
        match self {
            Folder::BuiltIn(folder) => folder.contains(folder.path().join(file)),
            Folder::Own(path) => path.join(file).exists(),
        }
    }

    pub(crate) fn read(&self, file: &str) -> Result<String> {
        let path = self.path().join(file);
        let bytes = match self {
            Folder::BuiltIn(folder) => {
                folder.get_file(path).with_context(|| format!("{file} is missing"))?.contents()
            }
            Folder::Own(_) => &fs::read(path).with_context(|| format!("cannot read {file}"))?,
        };
        Ok(hanoi_text::decode(bytes))
    }
}

/// What goes before an error in the exercise at `path`.
pub(crate) fn whereabouts(path: &Path) -> String {
    format!("in the exercise {}", path.display())
}

fn usual_python_check(exercise: &Exercise) -> String {
    let makes_moves = exercise.cases().any(|case| matches!(case.wanted, Wanted::Moves(_)));
    let results = exercise.starter.lines().filter_map(|line| Some(line.split_once("->")?.1));
    let (texts, others): (Vec<_>, Vec<_>) = results.partition(|result| result.contains("str"));
    let body = match makes_moves {
        true => "case.run(kit.visit)",
        // By the starter's annotations the result is no text, so "7" must not pass for 7.
        false if texts.is_empty() && !others.is_empty() => "kit.report(kit.written(case.run()))",
        false => "kit.report(case.run())",
    };
    format!("import kit\n\n\ndef check(case: kit.Case) -> None:\n    {body}\n")
}
