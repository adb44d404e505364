//! Grades submissions, and writes the marks for people and for marking systems.

mod gradebook;
mod reports;

use anyhow::Result;
use rayon::prelude::*;

use crate::submission::{Answers, Student, Submission};
use hanoi_classroom::{Exercise, Judge, Outcome};

/// The marks of a whole class.
pub struct Marks<'a> {
    exercises: &'a [Exercise],
    pub scripts: Vec<Script>,
}

/// One student's marked work.
pub struct Script {
    pub student: Student,
    /// One for each exercise.
    verdicts: Vec<Outcome>,
    notes: Vec<String>,
}

impl Script {
    pub fn total(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.is_passed()).count()
    }
}

/// Grades every answer, side by side, calling `tick` after each.
pub fn grade<'a>(
    submissions: &[Submission],
    exercises: &'a [Exercise],
    judge: &Judge,
    tick: &(dyn Fn() + Sync),
) -> Result<Marks<'a>> {
    let verdict = |(exercise, answer): (&Exercise, Result<String, Outcome>)| {
        let verdict = match answer {
            Ok(answer) if exercise.is_untouched(&answer) => Outcome::not_started(),
            Ok(answer) => judge.judge(exercise, &answer, &|| false)?,
            Err(verdict) => verdict,
        };
        tick();
        Ok(verdict)
    };
    let mark = |submission: &Submission| {
        let Answers { each, mut notes } = submission.answers(exercises);
        if submission.student.late {
            notes.insert(0, "late".to_owned());
        }
        let verdicts = exercises.par_iter().zip(each).map(verdict).collect::<Result<_>>()?;
        Ok(Script { student: submission.student.clone(), verdicts, notes })
    };
    // One job for each student, so that a run of slow ones is shared among the threads.
    let scripts = submissions.par_iter().with_max_len(1).map(mark).collect::<Result<_>>()?;
    Ok(Marks { exercises, scripts })
}
