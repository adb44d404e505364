//! What each student is told, and the file that carries it back.

use std::collections::HashSet;

use anyhow::Result;
use hanoi_classroom::{Exercise, Failure};
use hanoi_judge::hand_in::archive;

use super::Marks;
use super::script::{Mark, Script};

impl Marks<'_> {
    pub(crate) fn feedback(&self, script: &Script) -> String {
        let mut feedback =
            format!("{}\n{}\n", script.submission.student.name, self.heading(script));
        for (exercise, mark) in self.exercises.iter().zip(&script.marks) {
            feedback += &format!("\n== {}: {} ==\n", exercise.name, mark.outcome.label());
            feedback.extend(
                mark.story(exercise, Failure::feedback).map(|story| format!("\n{story}\n")),
            );
        }
        feedback
    }

    /// The total, and the notes on the submission.
    pub(super) fn heading(&self, script: &Script) -> String {
        let notes: String = script.notes.iter().map(|note| format!("\nNote: {note}.")).collect();
        match script.total() {
            Some(total) => format!("Total: {total} of {}{notes}", self.maximum()),
            None => format!("Total: not graded{notes}"),
        }
    }

    /// A file for each script. Its name is valid on any system, and different even in case.
    pub fn feedback_files(&self) -> impl Iterator<Item = Result<(String, Vec<u8>)>> {
        // Most file systems stop at 255 bytes, and the id is at the end.
        const LONGEST: usize = 200;
        let mut taken = HashSet::new();
        self.scripts.iter().map(move |script| {
            let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
            let stem = script.submission.feedback_stem.replace(is_unsafe, "-");
            let start =
                (stem.len().saturating_sub(LONGEST)..).find(|&at| stem.is_char_boundary(at));
            let stem = &stem[start.unwrap_or(0)..];

            let text = self.feedback(script).into_bytes();
            let (end, contents) = match script.submission.is_feedback_zipped {
                true => ("zip", archive(&[("feedback.txt".to_owned(), text)])?),
                false => ("txt", text),
            };
            let numbered = (2..).map(|number| format!("{stem}-{number}.{end}"));
            let mut names = [format!("{stem}.{end}")].into_iter().chain(numbered);
            let name = names.find(|name| taken.insert(name.to_lowercase()));
            Ok((name.expect("the numbers never run out"), contents))
        })
    }
}

impl Mark {
    /// Why it did not get all the points, if it did not.
    pub(super) fn story(
        &self,
        exercise: &Exercise,
        tell: fn(&Failure) -> String,
    ) -> Option<String> {
        let share = self.share.zip(self.points).map(|((passed, counted), earned)| {
            let most = exercise.points;
            format!("Partly right: {passed} of the {counted} parts that count, for {earned} of {most} points.\n\n")
        });
        Some(share.unwrap_or_default() + &tell(self.outcome.failure()?))
    }
}
