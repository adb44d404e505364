//! The result of a check, in words and as JSON.

use hanoi_text::{capitalise, wrap};
use serde_json::{Value, json};

use crate::list::Checked;

#[derive(Debug, Default)]
pub struct Report {
    pub passes: bool,
    /// Paragraphs that go above the judgement of the moves.
    pub opening: Vec<String>,
    pub checked: Option<Checked>,
    /// For standard error.
    pub warnings: Vec<String>,
    pub(crate) disks: u32,
    pub(crate) moves: u64,
    /// What is wrong with a program, apart from its moves.
    pub(crate) fault: Option<String>,
}

impl Report {
    pub(crate) fn of(checked: Checked, passes: bool) -> Report {
        let (disks, moves) = (checked.judgement.disks(), checked.judgement.moves);
        Report { passes, disks, moves, checked: Some(checked), ..Report::default() }
    }

    pub fn text(&self) -> String {
        let explanation = self.checked.as_ref().map(Checked::explain);
        wrap(&[&self.opening[..], explanation.as_slice()].concat().join("\n\n"))
    }

    /// How the moves were read, which the JSON leaves out.
    pub fn reading(&self) -> Option<String> {
        self.checked.as_ref().map(|checked| checked.reading.describe(&checked.judgement))
    }

    pub(crate) fn verdict(&self) -> &'static str {
        self.checked.as_ref().map_or("failed", |checked| checked.judgement.verdict.name())
    }

    pub fn to_json(&self) -> Value {
        let first_error = self.checked.as_ref().and_then(|Checked { reading, judgement }| {
            let (foul, reason) = (judgement.first_error?, judgement.reason(reading.pegs()));
            Some(json!({ "move": foul.number, "line": foul.step.line, "reason": reason }))
        });
        let cause = self.fault.clone().or_else(|| self.checked.as_ref()?.judgement.likely_cause());
        json!({
            "verdict": self.verdict(),
            "disks": self.disks,
            "moves": self.moves,
            "first_error": first_error,
            "likely_cause": cause.as_deref().map(capitalise),
        })
    }
}
