//! Judges each different answer once, and gives it its points.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use hanoi_classroom::{Exercise, Fault, Judge, Kind, Language, Outcome};
use hanoi_text::decode;
use rayon::prelude::*;

use super::Marks;
use super::script::{Mark, Script};
use crate::answers::Answer;
use crate::class::{Class, Submission};
use crate::student::Student;

pub struct Grader<'a> {
    pub exercises: &'a [Exercise],
    pub judge: &'a Judge,
    /// Whether an answer that fails earns a share of the points for the cases that it passes.
    pub is_partial: bool,
    /// Whether to judge one answer at a time, so that two cannot share a small machine's memory.
    pub is_serial: bool,
}

impl<'a> Grader<'a> {
    /// Grades `class`. It calls `tick` with the number of different answers, after each of them.
    pub fn grade(
        &self,
        class: &'a Class,
        tick: &(dyn Fn(usize) + Sync),
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Marks<'a>> {
        let mut senders = BTreeMap::new();
        for submission in &class.submissions {
            for (index, answer) in submission.answers.each.iter().enumerate() {
                let key = answer.as_ref().ok().map(|answer| (index, &*answer.bytes));
                senders.extend(key.map(|key| (key, &submission.student)));
            }
        }
        let starter = |exercise| self.passed_by_starter(exercise, cancelled);
        let free = self.exercises.iter().map(starter).collect::<Result<Vec<_>>>()?;

        let jobs: Vec<_> = senders.into_iter().collect();
        let mark = |&(key @ (index, bytes), student): &((usize, &'a [u8]), &Student)| {
            let exercise = &self.exercises[index];
            let mark = self.mark(exercise, &decode(bytes), &free[index], cancelled);
            tick(jobs.len());
            let whose = || format!("cannot judge {} from {}", exercise.name, student.describe());
            Ok((key, Arc::new(mark.with_context(whose)?)))
        };
        // One job for each answer, so that a run of slow ones is shared among the threads.
        let marks: Result<BTreeMap<_, _>> = match self.is_serial {
            true => jobs.iter().map(mark).collect(),
            false => jobs.par_iter().with_max_len(1).map(mark).collect(),
        };
        let marks = marks?;

        let script = |submission: &'a Submission| {
            let mark = |(index, answer): (usize, &Result<Answer, Outcome>)| match answer {
                Ok(answer) => marks[&(index, &*answer.bytes)].clone(),
                Err(outcome) => {
                    Arc::new(Mark { outcome: outcome.clone(), points: 0.0, share: None })
                }
            };
            let marks: Vec<_> = submission.answers.each.iter().enumerate().map(mark).collect();
            Script { submission, notes: self.notes(submission, &marks), marks }
        };
        Ok(Marks {
            exercises: self.exercises,
            scripts: class.submissions.iter().map(script).collect(),
        })
    }

    /// The cases that earn nothing, because the starter passes them already.
    fn passed_by_starter(
        &self,
        exercise: &Exercise,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<bool>> {
        if !self.is_partial {
            return Ok(Vec::new());
        }
        Ok(self.judge.judge_all(exercise, &exercise.starter, cancelled)?.1)
    }

    fn mark(
        &self,
        exercise: &Exercise,
        answer: &str,
        free: &[bool],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Mark> {
        let (outcome, passes) = match self.is_partial {
            _ if exercise.is_untouched(answer) => (Outcome::not_started(), Vec::new()),
            true => self.judge.judge_all(exercise, answer, cancelled)?,
            false => (self.judge.judge(exercise, answer, cancelled)?, Vec::new()),
        };
        if outcome.is_passed() {
            return Ok(Mark { outcome, points: exercise.points, share: None });
        }
        let share = share(&passes, free);
        let earned = |(passed, counted)| exercise.points * passed as f64 / counted as f64;
        // Never rounded up to the points of a right answer.
        let rounded =
            |points: f64| ((points * 100.0).round() / 100.0).min((exercise.points - 0.01).max(0.0));
        Ok(Mark { outcome, points: share.map(earned).map_or(0.0, rounded), share })
    }

    fn notes(&self, submission: &Submission, marks: &[Arc<Mark>]) -> Vec<String> {
        let mut notes = submission.answers.notes.clone();
        let answers = self.exercises.iter().zip(&submission.answers.each).zip(marks);
        for ((exercise, answer), mark) in answers {
            let Ok(answer) = answer else { continue };
            let (file, text) = (exercise.file_name(), decode(&answer.bytes));
            let is_unusable = mark.outcome.failure().is_some_and(|it| it.fault == Fault::Unusable);
            if exercise.kind == Kind::Predict {
                if is_unusable && text.contains(char::REPLACEMENT_CHARACTER) {
                    notes.push(format!("{file} is not UTF-8, and may be right"));
                }
            } else if exercise.language == Language::Rust && uses_unsafe(&text) {
                notes.push(format!("{file} uses `unsafe`, which can forge results"));
            }
        }
        notes
    }
}

/// How many cases a failing answer passes that the starter does not, and how many there are.
fn share(passes: &[bool], free: &[bool]) -> Option<(usize, usize)> {
    let counted = || passes.iter().zip(free).filter(|(_, free)| !**free);
    let (passed, counted) = (counted().filter(|(passed, _)| **passed).count(), counted().count());
    // If it passes them all, the other case that it fails is counted too.
    (passed > 0).then_some((passed, counted.max(passed + 1)))
}

/// Whether the word is in `source`, outside any line comment that is surely one.
fn uses_unsafe(source: &str) -> bool {
    source.lines().any(|line| {
        let is_plain = !line.contains('"') && !line.contains("*/");
        let code = line.split_once("//").filter(|_| is_plain).map_or(line, |(code, _)| code);
        code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "unsafe")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cases_that_the_starter_fails_earn_a_share() {
        let free = [true, false, false, false];
        assert_eq!(share(&[true, true, false, false], &free), Some((1, 3)));
        assert_eq!(share(&[true, false, false, false], &free), None);
        assert_eq!(share(&[false, true, true, true], &free), Some((3, 4)));
        assert_eq!(share(&[true, false], &[true, true]), None);
    }

    #[test]
    fn a_comment_is_not_unsafe_but_cannot_hide_it() {
        assert!(!uses_unsafe("let is_unsafe = 1; // nothing unsafe here"));
        for source in ["unsafe{}", "let _ = \"//\"; unsafe {}", "/* // */ unsafe {}"] {
            assert!(uses_unsafe(source), "{source}");
        }
    }
}
