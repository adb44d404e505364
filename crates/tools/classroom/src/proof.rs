//! Proves that a lecturer's exercise does what it says, before any student meets it.

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::folder::whereabouts;
use crate::wrong::{self, Wrong};
use crate::{AnswerOutcome, Exercise, Judge};

/// Checks that the solution passes, that the starter fails its practice, and that each known wrong
/// answer fails too, as the mistake of the same name. Our own tests prove the built-in exercises.
pub fn prove(exercise: &Exercise, judge: &Judge) -> Result<()> {
    prove_solution(exercise, judge)?;
    let Some(folder) = &exercise.folder else { return Ok(()) };
    let prove = || {
        let practice = exercise.described(exercise.without_marking())?;
        let starter = judge.judge(&practice, &exercise.starter, &|| false)?;
        ensure!(!starter.is_passed(), "starter.{} passes untouched", exercise.extension());
        let answers = wrong::answers(exercise, folder)?;
        answers.par_iter().try_for_each(|wrong| prove_wrong(exercise, judge, wrong))
    };
    prove().with_context(|| whereabouts(folder))
}

/// Checks that a pass can be had, and means something. If not, no mark would be right.
pub fn prove_solution(exercise: &Exercise, judge: &Judge) -> Result<()> {
    let Some(folder) = &exercise.folder else { return Ok(()) };
    let prove = || {
        ensure!(
            !exercise.wants_nothing(),
            "a function that does nothing would pass every case. Add a case that has a result. If \
             the function changes an argument, give it a `signature`, such as \
             \"fill(grid: changed list[list[text]], row: int, column: int)\""
        );
        judge.try_solution(exercise).map(drop)
    };
    prove().with_context(|| whereabouts(folder))
}

fn prove_wrong(exercise: &Exercise, judge: &Judge, wrong: &Wrong) -> Result<()> {
    let Wrong { name, place, answer } = wrong;
    let AnswerOutcome::Failed(failure) = judge.judge(exercise, answer, &|| false)? else {
        bail!("{place} passes; add a case that it fails")
    };
    let is_described = exercise.mistakes.iter().any(|mistake| mistake.name == *name);
    ensure!(
        !is_described || failure.mistake.as_ref() == Some(name),
        "{place} is not recognised as the mistake {name:?}. Its feedback is:\n\n{}",
        failure.feedback()
    );
    Ok(())
}
