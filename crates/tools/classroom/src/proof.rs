//! Proves that a lecturer's exercise does what it says, before any student meets it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::folder::whereabouts;
use crate::{Exercise, Folder, Judge, Outcome};

/// Checks that the solution passes, that the starter fails its practice, and that each file in
/// `wrong/` fails too, as the mistake of the same name. Our own tests prove the built-in exercises.
pub fn prove(exercise: &Exercise, judge: &Judge) -> Result<()> {
    prove_solution(exercise, judge)?;
    let Some(folder) = &exercise.folder else { return Ok(()) };
    let prove = || {
        if exercise.recursive {
            judge.ensure_recursion_shows(exercise)?;
        }
        let practice = Exercise { marking: Vec::new(), ..exercise.clone() };
        let starter = judge.judge(&practice, &exercise.starter, &|| false)?;
        ensure!(!starter.is_passed(), "starter.{} passes untouched", exercise.extension());
        let names = wrong_answers(exercise, folder)?;
        names.par_iter().try_for_each(|name| prove_wrong(exercise, judge, folder, name))
    };
    prove().with_context(|| whereabouts(folder))
}

/// Checks that the solution passes every case. If it cannot, no student's right answer can.
pub fn prove_solution(exercise: &Exercise, judge: &Judge) -> Result<()> {
    let Some(folder) = &exercise.folder else { return Ok(()) };
    judge.try_solution(exercise).map(drop).with_context(|| whereabouts(folder))
}

/// The names of those in the exercise's language.
fn wrong_answers(exercise: &Exercise, folder: &Path) -> Result<Vec<String>> {
    let ending = format!(".{}", exercise.extension());
    let mut names = Vec::new();
    for entry in fs::read_dir(folder.join("wrong")).into_iter().flatten() {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(&ending).map(str::to_owned));
    }
    Ok(names)
}

fn prove_wrong(exercise: &Exercise, judge: &Judge, folder: &Path, name: &str) -> Result<()> {
    let file = format!("wrong/{name}.{}", exercise.extension());
    let answer = Folder::Own(folder.to_owned()).read(&file)?;
    let Outcome::Failed(failure) = judge.judge(exercise, &answer, &|| false)? else {
        bail!("{file} passes; add a case that it fails")
    };
    let is_described = exercise.mistakes.iter().any(|mistake| mistake.name == name);
    ensure!(
        !is_described || failure.mistake.as_deref() == Some(name),
        "{file} is not recognised as the mistake {name:?}. Its feedback is:\n\n{}",
        failure.feedback
    );
    Ok(())
}
