//! The folder of one exercise, built in or a lecturer's own, and the exercise that it holds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_exercises::Dir;
use hanoi_judge::manifest::{Reach, View, language_named};
use hanoi_judge::prediction;
use hanoi_judge::recursion::Demands;

use crate::{AnswerLanguage, CAPS, Exercise, Judge, Kind};

const MANIFEST: &str = "exercise.toml";

#[derive(Clone, Debug)]
pub enum Folder {
    BuiltIn(&'static Dir<'static>),
    Own(PathBuf),
}

impl Folder {
    pub fn built_in() -> Vec<Folder> {
        hanoi_exercises::ALL.dirs().map(Folder::BuiltIn).collect()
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
            let Reach { kind, language } = Reach::of(&self.read(MANIFEST)?).context(MANIFEST)?;
            let mut all = crate::languages();
            if let Some(name) = language {
                let only = language_named(&name, &all);
                all = vec![only.with_context(|| format!("there are no exercises in {name:?}"))?];
            }
            let starter = |language| format!("starter.{}", kind.extension(language));
            let usual = starter(all[0]);
            all.retain(|&it| self.has(&starter(it)));
            ensure!(!all.is_empty(), "it has no {usual}");
            Ok(all)
        };
        find().with_context(|| whereabouts(self.path()))
    }

    /// If a case leaves out `expect`, or a lecturer asks for recursion, this runs the solution.
    pub fn load(&self, language: AnswerLanguage) -> Result<Exercise> {
        self.assemble(language).with_context(|| whereabouts(self.path()))
    }

    fn assemble(&self, language: AnswerLanguage) -> Result<Exercise> {
        let view = View { language, all: &crate::languages() };
        let mut description = view.manifest(&self.read(MANIFEST)?).context(MANIFEST)?;
        let extension = description.kind.extension(language);
        let (check, solution) =
            (format!("check.{extension}"), self.read(&format!("solution.{extension}"))?);
        description.name = self.name();
        description.task = view.task(&self.read("task.md")?);
        description.starter = self.read(&format!("starter.{extension}"))?;
        if description.kind == Kind::Predict {
            prediction::seal(&mut description, &solution)?;
        } else if self.has(&check) {
            description.check = self.read(&check)?;
        }
        let folder = if let Folder::Own(path) = self { Some(path.clone()) } else { None };
        settle(Exercise::new(description, language)?.with_solution(solution, folder))
    }

    fn path(&self) -> &Path {
        match self {
            Folder::BuiltIn(folder) => folder.path(),
            Folder::Own(path) => path,
        }
    }

    pub(crate) fn has(&self, file: &str) -> bool {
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

/// Takes from the solution each result that a case leaves out, and what its recursion shows.
fn settle(mut exercise: Exercise) -> Result<Exercise> {
    let judge = Judge::new(CAPS);
    if exercise.has_unstated() {
        let results =
            judge.try_solution(&exercise.described(exercise.without_recursion())?)?.passes;
        exercise =
            exercise.described(exercise.stating(&results)).context("in the solution's result")?;
    }
    // The built-in exercises allow the usual demands, as a test proves.
    if exercise.recursive && exercise.is_own() {
        let demands =
            judge.with(&exercise, &exercise.solution, &|| false, &|job| Demands::of(job))?;
        // A solution that does not compile is reported when it is proved.
        exercise.description.demands = demands.unwrap_or_default();
    }
    Ok(exercise)
}
