//! The marks for machines: a CSV, and Gradescope's `results.json`.

use std::collections::BTreeMap;

use anyhow::Result;
use hanoi_classroom::Failure;
use serde_json::json;

use super::Marks;
use super::script::{Script, number};
use crate::outputs::not_graded;

impl Marks<'_> {
    pub fn csv(&self) -> Result<String> {
        let has_ids = self.scripts.iter().any(|script| script.submission.student.id.is_some());
        let mut csv = csv::Writer::from_writer(Vec::new());
        let mut header = vec!["student"];
        header.extend(has_ids.then_some("id"));
        header.extend(self.exercises.iter().map(|exercise| exercise.name.as_str()));
        csv.write_record(header.into_iter().chain(["total", "note"]))?;
        for script in &self.scripts {
            let student = &script.submission.student;
            let mut row = vec![student.name.clone()];
            row.extend(has_ids.then(|| student.id.clone().unwrap_or_default()));
            row.extend(script.marks.iter().map(|mark| cell(mark.points)));
            row.extend([cell(script.total()), self.note(script)]);
            csv.write_record(row.iter().map(|cell| defuse(cell)))?;
        }
        Ok(String::from_utf8(csv.into_inner()?)?)
    }

    /// The reason for each lost point: `late; does not compile: fix-order, pull-out`.
    fn note(&self, script: &Script) -> String {
        let mut by_fault: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (exercise, mark) in self.exercises.iter().zip(&script.marks) {
            if let Some(failure) = mark.outcome.failure() {
                by_fault
                    .entry((failure.fault, mark.outcome.label()))
                    .or_default()
                    .push(&exercise.name);
            }
        }
        let reasons = by_fault.into_iter().map(|((_, label), names)| match names.len() {
            count @ 2.. if count == self.exercises.len() => format!("{label}: all"),
            _ => format!("{label}: {}", names.join(", ")),
        });
        script.notes.iter().cloned().chain(reasons).collect::<Vec<_>>().join("; ")
    }

    /// Students see this at once, and can hand in again, so it names no marking case.
    pub(crate) fn gradescope(&self, script: &Script) -> String {
        let tests = (1..).zip(self.exercises.iter().zip(&script.marks));
        let tests = tests.map(|(place, (exercise, mark)): (u32, _)| {
            json!({
                "name": exercise.name,
                "number": place.to_string(),
                "score": number(mark.points.unwrap_or(0.0)),
                "max_score": number(exercise.points),
                "status": if mark.outcome.is_passed() { "passed" } else { "failed" },
                "output": mark.story(exercise, Failure::early_feedback).unwrap_or("Passed.".into()),
            })
        });
        let output = match script.total() {
            Some(_) => self.heading(script),
            None => not_graded(&format!(
                "we cannot tell if every answer is right ({})",
                self.note(script)
            )),
        };
        let results = json!({
            "score": number(script.total().unwrap_or(0.0)),
            "output": output,
            "output_format": "text",
            "test_output_format": "text",
            "tests": tests.collect::<Vec<_>>(),
        });
        format!("{results:#}\n")
    }
}

fn cell(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// Keeps a spreadsheet from running a cell as a formula, even one that splits rows at semicolons.
fn defuse(cell: &str) -> String {
    let defuse_part = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive(';').map(defuse_part).collect()
}
