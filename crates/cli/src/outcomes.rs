//! How `exercise` and `hand-in` show what became of each answer.

use anstyle::{AnsiColor, Style};
use hanoi_classroom::{AnswerOutcome, Exercise, Fault, handout::Handout};

/// A line for each exercise of the handout, and the score.
pub fn table(handout: &Handout, verdicts: &[AnswerOutcome]) -> String {
    let width = handout.exercises.iter().map(|it| it.name.len()).max().unwrap_or_default();
    let row = |(exercise, verdict): (&Exercise, _)| {
        format!("  {:width$}  {}\n", exercise.name, status(verdict))
    };
    let rows: String = handout.exercises.iter().zip(verdicts).map(row).collect();
    format!("{rows}\n{}", score(passes(verdicts), verdicts.len()))
}

pub fn passes(verdicts: &[AnswerOutcome]) -> usize {
    verdicts.iter().filter(|verdict| verdict.is_passed()).count()
}

pub fn score(passed: usize, total: usize) -> String {
    format!("{passed} of {total} passed.\n")
}

pub fn status(verdict: &AnswerOutcome) -> String {
    let style = match verdict.failure().map(|failure| failure.fault) {
        None => AnsiColor::Green.on_default(),
        Some(Fault::NotStarted) => Style::new(),
        Some(_) => AnsiColor::Red.on_default(),
    };
    format!("{style}{}{style:#}", verdict.label())
}
