//! The marks for people: each student's feedback, and the tally for the lecturer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use hanoi_text::plural;

use super::{Marks, Script};
use hanoi_classroom::Fault;

const MOST_MISTAKES: usize = 10;

impl Marks<'_> {
    pub fn feedback(&self, script: &Script) -> String {
        let mut feedback = format!("{}\n{}\n", script.student.name, self.heading(script));
        for (exercise, verdict) in self.exercises.iter().zip(&script.verdicts) {
            feedback += &format!("\n== {}: {} ==\n", exercise.name, verdict.label());
            if let Some(failure) = verdict.failure() {
                feedback += &format!("\n{}\n", failure.feedback);
            }
        }
        feedback
    }

    /// The total, and the notes on the submission.
    pub(super) fn heading(&self, script: &Script) -> String {
        let notes: String = script.notes.iter().map(|note| format!("\nNote: {note}.")).collect();
        format!("Total: {} of {}{notes}", script.total(), self.exercises.len())
    }

    /// A name for each script's feedback file: valid on any system, and different even in case.
    pub fn feedback_file_names(&self) -> Vec<String> {
        // Most file systems stop at 255 bytes, and the id is at the end.
        const LONGEST: usize = 200;
        let mut taken = HashSet::new();
        let name = |script: &Script| {
            let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
            let mut stem = script.student.feedback_stem.replace(is_unsafe, "-");
            while stem.len() > LONGEST {
                stem.remove(0);
            }
            let numbered = (2..).map(|number| format!("{stem}-{number}.txt"));
            let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
            names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers never run out")
        };
        self.scripts.iter().map(name).collect()
    }

    /// How many passed each exercise, and the commonest mistakes.
    pub fn tally(&self) -> String {
        let mut tally =
            format!("Graded {}.\n\nPassed:\n", plural(self.scripts.len(), "submission"));
        let mut mistakes: BTreeMap<(usize, &str, &str), usize> = BTreeMap::new();
        let mut absent = 0;
        for (index, exercise) in self.exercises.iter().enumerate() {
            let verdicts = self.scripts.iter().map(|script| &script.verdicts[index]);
            let failures: Vec<_> = verdicts.filter_map(|verdict| verdict.failure()).collect();
            tally += &format!("{:5}  {}\n", self.scripts.len() - failures.len(), exercise.name);
            let missing = failures.iter().filter(|it| it.fault == Fault::Missing).count();
            absent += usize::from(missing == self.scripts.len());
            for failure in failures {
                let known =
                    exercise.mistakes.iter().find(|it| failure.mistake.as_ref() == Some(&it.name));
                let (name, cause) = match (known, failure.fault) {
                    (_, Fault::NotStarted | Fault::Missing | Fault::Unusable) => continue,
                    (Some(mistake), _) => (mistake.name.as_str(), mistake.cause.as_str()),
                    (None, fault) => (fault.label(), ""),
                };
                *mistakes.entry((index, name, cause)).or_default() += 1;
            }
        }
        let mut mistakes: Vec<_> = mistakes.into_iter().collect();
        mistakes.sort_by_key(|&(_, count)| Reverse(count));
        tally += if mistakes.is_empty() { "" } else { "\nCommonest mistakes:\n" };
        for ((index, name, cause), count) in mistakes.into_iter().take(MOST_MISTAKES) {
            tally += &format!("{count:5}  {}: {name}\n", self.exercises[index].name);
            if !cause.is_empty() {
                tally += &format!("       {cause}\n");
            }
        }
        if absent > 0 {
            let absent = plural(absent, "exercise");
            tally +=
                &format!("\nNobody handed in {absent}. Name the ones that you set with --only.\n");
        }
        tally
    }
}
