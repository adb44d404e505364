//! Finds exercises: those built in, and a lecturer's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

use crate::judge::prediction;
use crate::{Exercise, Kind, exercise};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");
const MANIFEST: &str = "exercise.toml";

/// The exercises to set or mark, in course order.
///
/// They are those named in `only`, or else all in the folder `own`, or else all that are built in.
pub fn choose(only: &[String], own: Option<&Path>) -> Result<Vec<Exercise>> {
    let own = own.map(folders).transpose()?.unwrap_or_default();
    let mut exercises = own.iter().map(|folder| load(folder)).collect::<Result<Vec<_>>>()?;
    if own.is_empty() || !only.is_empty() {
        // A lecturer's own come first, so that they are found before a built-in namesake.
        exercises.extend(built_in()?);
    }
    if !only.is_empty() {
        let names = only.iter().flat_map(|names| names.split([',', ' '])).filter(|n| !n.is_empty());
        let chosen = names.map(|name| exercise::find(&exercises, name).cloned());
        exercises = chosen.collect::<Result<_>>()?;
        ensure!(!exercises.is_empty(), "--only needs the name of at least one exercise");
    }
    exercises.sort_by_key(|exercise| (exercise.lesson, exercise.step, exercise.name.clone()));
    exercises.dedup_by(|a, b| a.name == b.name);
    Ok(exercises)
}

/// The exercise folders in `path`, or `path` itself if it is one.
pub fn folders(path: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read exercises from {}", path.display());
    if path.join(MANIFEST).exists() {
        return Ok(vec![std::path::absolute(path).with_context(context)?]);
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
    Ok(found)
}

pub fn load(folder: &Path) -> Result<Exercise> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    assemble(&name, &|file| read(folder, file))
        .with_context(|| format!("in the exercise {}", folder.display()))
}

pub(crate) fn read(folder: &Path, file: &str) -> Result<String> {
    Ok(hanoi_text::decode(
        &fs::read(folder.join(file)).with_context(|| format!("cannot read {file}"))?,
    ))
}

fn built_in() -> Result<Vec<Exercise>> {
    let load = |folder: &Dir| {
        let read = |file: &str| {
            let found = folder.get_file(folder.path().join(file));
            Ok(hanoi_text::decode(found.with_context(|| format!("{file} is missing"))?.contents()))
        };
        let name = folder.path().to_string_lossy();
        assemble(&name, &read).with_context(|| format!("in the exercise {name}"))
    };
    BUILT_IN.dirs().map(load).collect()
}

fn assemble(name: &str, read: &dyn Fn(&str) -> Result<String>) -> Result<Exercise> {
    let mut exercise: Exercise = toml::from_str(&read(MANIFEST)?).context(MANIFEST)?;
    exercise.name = name.to_owned();
    exercise.task = read("task.md")?;
    exercise.starter = read(&format!("starter.{}", exercise.kind.extension()))?;
    if exercise.kind == Kind::Predict {
        exercise.practice.iter_mut().for_each(prediction::seal);
    } else {
        exercise.check = read("check.rs")?;
    }
    exercise.validate()?;
    Ok(exercise)
}
