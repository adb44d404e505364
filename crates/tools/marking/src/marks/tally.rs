//! The marks for the lecturer: who passed what, what went wrong, and what needs a look.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hanoi_classroom::{Fault, Kind};
use hanoi_text::{plural, printable};

use super::Marks;

const MOST_MISTAKES: usize = 10;

impl Marks<'_> {
    /// The tally, or for one student, their feedback.
    pub fn summary(&self) -> String {
        match &self.scripts[..] {
            [script] => self.feedback(script),
            _ => [self.passes(), self.mistakes(), self.identical(), self.noted(), self.absent()]
                .concat(),
        }
    }

    fn passes(&self) -> String {
        let mut passes =
            format!("Graded {}.\n\nPassed:\n", plural(self.scripts.len(), "submission"));
        for (index, exercise) in self.exercises.iter().enumerate() {
            let count =
                self.scripts.iter().filter(|it| it.marks[index].outcome.is_passed()).count();
            passes += &format!("{count:5}  {}\n", exercise.name);
        }
        passes
    }

    fn mistakes(&self) -> String {
        let mut counts: BTreeMap<(usize, &str, &str), usize> = BTreeMap::new();
        for (index, mark) in self.scripts.iter().flat_map(|script| script.marks.iter().enumerate())
        {
            let Some(failure) = mark.outcome.failure() else { continue };
            let mut mistakes = self.exercises[index].mistakes.iter();
            let known = mistakes.find(|it| failure.mistake.as_ref() == Some(&it.name));
            let (name, cause) = match (known, failure.fault) {
                (_, Fault::NotStarted | Fault::Missing | Fault::Unusable | Fault::NotGraded) => {
                    continue;
                }
                (Some(mistake), _) => (mistake.name.as_str(), mistake.cause.as_str()),
                (None, _) => (mark.outcome.label(), ""),
            };
            *counts.entry((index, name, cause)).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let line = |((index, name, cause), count): ((usize, &str, &str), usize)| {
            let cause = if cause.is_empty() {
                String::new()
            } else {
                format!("       {}\n", printable(cause))
            };
            format!("{count:5}  {}: {name}\n{cause}", self.exercises[index].name)
        };
        section("Commonest mistakes", counts.into_iter().take(MOST_MISTAKES).map(line).collect())
    }

    /// Right predictions and one-line fixes are alike by nature, so those are left out.
    fn identical(&self) -> String {
        let mut lines = String::new();
        for (index, exercise) in self.exercises.iter().enumerate() {
            let mut senders: BTreeMap<&[u8], Vec<String>> = BTreeMap::new();
            for script in &self.scripts {
                let fault = script.marks[index].outcome.failure().map(|failure| failure.fault);
                if let Ok(answer) = &script.submission.answers.each[index]
                    && matches!(exercise.kind, Kind::Write | Kind::Extend)
                    && fault != Some(Fault::NotStarted)
                {
                    senders
                        .entry(&answer.bytes)
                        .or_default()
                        .push(script.submission.student.describe());
                }
            }
            for (bytes, mut names) in senders {
                let count = names.len();
                let is_public = exercise.public_solution().is_some_and(|it| it.as_bytes() == bytes);
                names.extend(is_public.then(|| "the public solution".to_owned()));
                if names.len() > 1 {
                    lines += &format!("{count:5}  {}: {}\n", exercise.name, names.join(", "));
                }
            }
        }
        section("Byte for byte the same, with no effect on marks", lines)
    }

    /// The students whose mark may be for the wrong file, or for none.
    fn noted(&self) -> String {
        let mut lines = String::new();
        for script in &self.scripts {
            let notes = &script.notes[usize::from(script.submission.is_late)..];
            if !notes.is_empty() {
                lines += &format!(
                    "    {}: {}\n",
                    script.submission.student.describe(),
                    notes.join("; ")
                );
            }
        }
        section("Worth a look", lines)
    }

    fn absent(&self) -> String {
        let is_absent = |index: &usize| {
            let mut failures =
                self.scripts.iter().map(|script| script.marks[*index].outcome.failure());
            failures.all(|failure| failure.is_some_and(|it| it.fault == Fault::Missing))
        };
        match (0..self.exercises.len()).filter(is_absent).count() {
            0 => String::new(),
            count => format!(
                "\nNobody handed in {}. Name the ones that you set with --handout or --only.\n",
                plural(count, "exercise")
            ),
        }
    }
}

fn section(title: &str, lines: String) -> String {
    if lines.is_empty() { lines } else { format!("\n{title}:\n{lines}") }
}
