//! Judges each different answer once, and gives it its points.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Context, Result};
use hanoi_classroom::{AnswerOutcome, Exercise, Judge, Kind, proof, toolbox};
use hanoi_text::decode;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::Marks;
use super::script::{Mark, Script};
use crate::answers::Answer;
use crate::class::{Class, Submission};

pub struct Grader<'a> {
    pub exercises: &'a [Exercise],
    pub judge: &'a Judge,
    /// Whether an answer that fails earns a share of the points for the cases that it passes.
    pub is_partial: bool,
    /// Whether to judge one answer at a time, so that two cannot share a small machine's memory.
    pub is_serial: bool,
}

/// An exercise's index, and the bytes of an answer to it.
type Key<'a> = (usize, &'a [u8]);

impl<'a> Grader<'a> {
    /// Grades `class`. It calls `tick` with the number of different answers, after each of them.
    pub fn grade(
        &self,
        class: &'a Class,
        tick: &(dyn Fn(usize) + Sync),
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Marks<'a>> {
        // With 0, Rayon chooses the number.
        let threads = ThreadPoolBuilder::new().num_threads(usize::from(self.is_serial)).build()?;
        let marks = threads.install(|| self.mark_each_answer(class, tick, cancelled))?;

        let script = |submission: &'a Submission| {
            let mark = |(index, answer): (usize, &Result<Answer, AnswerOutcome>)| match answer {
                Ok(answer) => marks[&(index, &*answer.bytes)].clone(),
                Err(outcome) => Arc::new(Mark::of(&self.exercises[index], outcome.clone(), None)),
            };
            let marks: Vec<_> = submission.answers.each.iter().enumerate().map(mark).collect();
            Script { submission, notes: self.notes(submission, &marks), marks }
        };
        Ok(Marks {
            exercises: self.exercises,
            scripts: class.submissions.iter().map(script).collect(),
        })
    }

    fn mark_each_answer(
        &self,
        class: &'a Class,
        tick: &(dyn Fn(usize) + Sync),
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<BTreeMap<Key<'a>, Arc<Mark>>> {
        in_parallel(self.exercises, |exercise| proof::prove_solution(exercise, self.judge))?;

        let mut senders = BTreeMap::new();
        for submission in &class.submissions {
            for (index, answer) in submission.answers.each.iter().enumerate() {
                let key = answer.as_ref().ok().map(|answer| (index, &*answer.bytes));
                senders.extend(key.map(|key| (key, &submission.student)));
            }
        }
        let judged = in_parallel(&senders, |(&(index, bytes), student)| {
            let exercise = &self.exercises[index];
            let result = self.try_answer(exercise, &decode(bytes), cancelled);
            tick(senders.len());
            let whose = || format!("cannot judge {} from {}", exercise.name, student.describe());
            Ok(((index, bytes), result.with_context(whose)?))
        })?;

        // The cases that a starter passes earn nothing. That matters only to a partly right answer.
        let partly_right = (judged.iter())
            .filter(|(_, (outcome, passes))| !outcome.is_passed() && passes.contains(&true));
        let indexes: BTreeSet<usize> = partly_right.map(|((index, _), _)| *index).collect();
        let free = BTreeMap::from_iter(in_parallel(indexes, |index| {
            let exercise = &self.exercises[index];
            Ok((index, self.judge.judge_all(exercise, &exercise.starter, cancelled)?.1))
        })?);

        let mark =
            |(key @ (index, _), (outcome, passes)): (Key<'a>, (AnswerOutcome, Vec<bool>))| {
                let share = free.get(&index).and_then(|free| share(&passes, free));
                (key, Arc::new(Mark::of(&self.exercises[index], outcome, share)))
            };
        Ok(judged.into_iter().map(mark).collect())
    }

    /// The outcome and, for partial credit, whether each case passes.
    fn try_answer(
        &self,
        exercise: &Exercise,
        answer: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(AnswerOutcome, Vec<bool>)> {
        match self.is_partial {
            _ if exercise.is_untouched(answer) => Ok((AnswerOutcome::not_started(), Vec::new())),
            true => self.judge.judge_all(exercise, answer, cancelled),
            false => Ok((self.judge.judge(exercise, answer, cancelled)?, Vec::new())),
        }
    }

    fn notes(&self, submission: &Submission, marks: &[Arc<Mark>]) -> Vec<String> {
        let mut notes = submission.answers.notes.clone();
        let answers = self.exercises.iter().zip(&submission.answers.each).zip(marks);
        for ((exercise, answer), mark) in answers {
            let Ok(answer) = answer else { continue };
            let file = exercise.file_name();
            if mark.points.is_none() {
                let is_code = exercise.kind != Kind::Predict;
                let why = if is_code { "has calls that cannot be seen" } else { "is not UTF-8" };
                notes.push(format!("{file} {why}, so mark it yourself"));
            } else if exercise.kind != Kind::Predict {
                let caution = toolbox(exercise.language).caution(&decode(&answer.bytes));
                notes.extend(caution.map(|caution| format!("{file} {caution}")));
            }
        }
        notes
    }
}

/// One job for each item, so that a run of slow ones is shared among the threads.
fn in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync + Send,
) -> Result<Vec<R>> {
    Vec::from_iter(items).into_par_iter().with_max_len(1).map(work).collect()
}

/// How many cases a failing answer passes that the starter does not, and how many there are.
fn share(passes: &[bool], free: &[bool]) -> Option<(usize, usize)> {
    let counted = || passes.iter().zip(free).filter(|(_, free)| !**free);
    let (passed, counted) = (counted().filter(|(passed, _)| **passed).count(), counted().count());
    // If it passes them all, the other case that it fails is counted too.
    (passed > 0).then_some((passed, counted.max(passed + 1)))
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
}
