//! Proves that an exercise folder does what it says, before any student meets it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::{Exercise, Judge, Outcome, catalogue};

/// Checks that the solution passes, that the starter fails its practice, and that each file in
/// `wrong/` fails too, as the mistake of the same name.
pub fn prove(folder: &Path, judge: &Judge) -> Result<()> {
    prove_solution(folder, judge)?;
    let exercise = catalogue::load(folder)?;
    let practice = Exercise { marking: Vec::new(), ..exercise.clone() };
    let extension = exercise.kind.extension();
    let verdict =
        |exercise, file: &str| judge.judge(exercise, &catalogue::read(folder, file)?, &|| false);

    let mut wrong = Vec::new();
    for entry in fs::read_dir(folder.join("wrong")).into_iter().flatten() {
        let name = entry?.file_name().to_string_lossy().into_owned();
        wrong.extend(name.strip_suffix(&format!(".{extension}")).map(str::to_owned));
    }
    let prove_wrong = |name: &String| {
        let file = format!("wrong/{name}.{extension}");
        let Outcome::Failed(failure) = verdict(&exercise, &file)? else {
            bail!("{file} passes; add a case that it fails")
        };
        let is_described = exercise.mistakes.iter().any(|mistake| mistake.name == *name);
        ensure!(
            !is_described || failure.mistake.as_ref() == Some(name),
            "{file} is not recognised as the mistake {name:?}. Its feedback is:\n\n{}",
            failure.feedback
        );
        Ok(())
    };
    let prove_all = || {
        let starter = format!("starter.{extension}");
        ensure!(!verdict(&practice, &starter)?.is_passed(), "{starter} passes untouched");
        wrong.par_iter().try_for_each(prove_wrong)
    };
    prove_all().with_context(|| format!("in the exercise {}", folder.display()))
}

/// Checks that the solution passes every case. If it cannot, no student's right answer can.
pub fn prove_solution(folder: &Path, judge: &Judge) -> Result<()> {
    let exercise = catalogue::load(folder)?;
    let file = format!("solution.{}", exercise.kind.extension());
    let prove = || match judge.judge(&exercise, &catalogue::read(folder, &file)?, &|| false)? {
        Outcome::Passed => Ok(()),
        Outcome::Failed(it) => bail!("{file} does not pass. Its feedback is:\n\n{}", it.feedback),
    };
    prove().with_context(|| format!("in the exercise {}", folder.display()))
}
