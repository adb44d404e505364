//! The marks for machines: a CSV, and Gradescope's `results.json`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::{Marks, Script};

impl Marks<'_> {
    pub fn csv(&self) -> Result<String> {
        let has_ids = self.scripts.iter().any(|script| script.student.id.is_some());
        let mut csv = csv::Writer::from_writer(Vec::new());
        let mut header = vec!["student"];
        header.extend(has_ids.then_some("id"));
        header.extend(self.exercises.iter().map(|exercise| exercise.name.as_str()));
        csv.write_record(header.into_iter().chain(["total", "note"]))?;
        for script in &self.scripts {
            let mut row = vec![script.student.name.clone()];
            row.extend(has_ids.then(|| script.student.id.clone().unwrap_or_default()));
            row.extend(script.verdicts.iter().map(|it| u8::from(it.is_passed()).to_string()));
            row.extend([script.total().to_string(), self.note(script)]);
            csv.write_record(row.into_iter().map(defuse))?;
        }
        Ok(String::from_utf8(csv.into_inner()?)?)
    }

    /// The reason for each lost point: `late; does not compile: fix-order, pull-out`.
    fn note(&self, script: &Script) -> String {
        let mut by_fault: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (exercise, verdict) in self.exercises.iter().zip(&script.verdicts) {
            if let Some(failure) = verdict.failure() {
                by_fault.entry(failure.fault).or_default().push(&exercise.name);
            }
        }
        let reasons = by_fault.into_iter().map(|(fault, names)| match names.len() {
            count @ 2.. if count == self.exercises.len() => format!("{}: all", fault.label()),
            _ => format!("{}: {}", fault.label(), names.join(", ")),
        });
        script.notes.iter().cloned().chain(reasons).collect::<Vec<_>>().join("; ")
    }

    pub fn gradescope(&self, script: &Script) -> String {
        let tests = (1..).zip(self.exercises.iter().zip(&script.verdicts));
        let tests = tests.map(|(number, (exercise, verdict)): (u32, _)| {
            json!({
                "name": exercise.name,
                "number": number.to_string(),
                "score": u8::from(verdict.is_passed()),
                "max_score": 1,
                "status": if verdict.is_passed() { "passed" } else { "failed" },
                "output": verdict.failure().map_or("Passed.", |failure| &failure.feedback),
            })
        });
        let results = json!({
            "score": script.total(),
            "output": self.heading(script),
            "output_format": "text",
            "test_output_format": "text",
            "tests": tests.collect::<Vec<_>>(),
        });
        format!("{results:#}\n")
    }
}

/// Keeps a spreadsheet from running a cell as a formula.
fn defuse(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
