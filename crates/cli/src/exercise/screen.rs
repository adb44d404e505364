//! One round of checking, and how it is shown.

use std::io::{self, Write};

use anyhow::Result;
use hanoi_classroom::{AnswerOutcome, Exercise, Failure, handout::Handout};
use serde_json::json;

use crate::outcomes::{passes, score, status, table};

pub struct Screen<'a> {
    handout: &'a Handout,
    /// The exercises that were asked for, or `None` for an overview of them all.
    chosen: Option<&'a [&'a Exercise]>,
    verdicts: Vec<AnswerOutcome>,
}

impl<'a> Screen<'a> {
    pub fn check(
        handout: &'a Handout,
        chosen: Option<&'a [&'a Exercise]>,
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Screen<'a>> {
        let verdicts = match chosen {
            Some(chosen) => chosen.iter().map(|it| handout.check(it, cancelled)).collect(),
            None => handout.check_all(cancelled),
        };
        Ok(Screen { handout, chosen, verdicts: verdicts? })
    }

    pub fn all_passed(&self) -> bool {
        self.verdicts.iter().all(AnswerOutcome::is_passed)
    }

    pub fn show(&self, json: bool) -> String {
        match self.chosen {
            _ if json => self.json(),
            Some(_) => self.details(),
            None => self.overview(),
        }
    }

    fn results(&self) -> impl Iterator<Item = (&Exercise, &AnswerOutcome)> {
        let all = || self.handout.exercises.iter().collect();
        self.chosen.map_or_else(all, <[_]>::to_vec).into_iter().zip(&self.verdicts)
    }

    fn first_failure(&self) -> Option<(&Exercise, &AnswerOutcome)> {
        self.results().find(|(_, verdict)| !verdict.is_passed())
    }

    fn overview(&self) -> String {
        let title = self.handout.title.iter().map(|it| hanoi_text::printable(it) + "\n");
        let mut parts: Vec<String> = title.chain([table(self.handout, &self.verdicts)]).collect();
        let next = self.first_failure();
        parts.push(up_next(next.map(|(exercise, _)| exercise)));
        if let Some((exercise, verdict)) = next {
            parts.extend(self.handout.is_started(exercise).then(|| feedback(exercise, verdict)));
            parts.push(self.help(exercise, verdict));
        }
        parts.join("\n")
    }

    fn details(&self) -> String {
        let mut parts = Vec::new();
        for (exercise, verdict) in self.results() {
            parts.extend((!self.handout.is_started(exercise)).then(|| task(exercise)));
            parts.push(feedback(exercise, verdict));
        }
        let all = &self.handout.exercises;
        let to_do: Vec<&Exercise> = all.iter().filter(|it| !self.handout.has_passed(it)).collect();
        parts.push(score(all.len() - to_do.len(), all.len()));
        parts.push(match self.first_failure() {
            Some((exercise, verdict)) => self.help(exercise, verdict),
            None => up_next(to_do.first().copied()),
        });
        parts.join("\n")
    }

    fn help(&self, exercise: &Exercise, verdict: &AnswerOutcome) -> String {
        let (path, name) = (exercise.answer_path(), &exercise.name);
        let mut help = format!("Edit {path}. For a hint, run `hanoi exercise {name} --hint`.\n");
        if verdict.failure().is_some_and(|it| it.case.is_some())
            && self.handout.is_started(exercise)
        {
            help += &format!("To see your calls, run `hanoi exercise {name} --trace`.\n");
        }
        help
    }

    fn json(&self) -> String {
        let exercises = self.results().map(|(exercise, verdict)| {
            let failure = verdict.failure();
            json!({
                "name": exercise.name,
                "file": exercise.answer_path(),
                "passed": failure.is_none(),
                "fault": failure.map(|failure| failure.fault),
                "mistake": failure.map(|failure| &failure.mistake),
                "feedback": failure.map(Failure::feedback),
            })
        });
        let object = json!({
            "passed": passes(&self.verdicts),
            "total": self.verdicts.len(),
            "next": self.first_failure().map(|(exercise, _)| &exercise.name),
            "exercises": exercises.collect::<Vec<_>>(),
        });
        format!("{object}\n")
    }
}

/// Prints in colour, where that can be seen. A verdict stands even if nobody is reading.
pub fn print(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

pub fn feedback(exercise: &Exercise, verdict: &AnswerOutcome) -> String {
    let story = verdict.failure().map(|failure| format!("\n{}\n", failure.feedback()));
    format!("{}: {}\n{}", exercise.name, status(verdict), story.unwrap_or_default())
}

fn task(exercise: &Exercise) -> String {
    format!("{}\n", hanoi_text::printable_lines(exercise.task.trim_end()))
}

fn up_next(exercise: Option<&Exercise>) -> String {
    match exercise {
        Some(next) => format!("Next: {}, in {}\n\n{}", next.name, next.answer_path(), task(next)),
        None => "All done. Run `hanoi hand-in` to make the file to upload.\n".to_owned(),
    }
}
