//! The result of a check, in words and as JSON.

use hanoi_referee::Step;
use hanoi_text::{capitalise, wrap};
use serde_json::{Value, json};

use crate::list::Checked;
use crate::output::{JudgedRun, Output};

/// In the paragraphs, an indented line is a quotation.
#[derive(Debug, Default)]
pub struct Report {
    pub passes: bool,
    /// Paragraphs that go above the judgement of the moves.
    pub opening: Vec<String>,
    /// A program that fails may have no moves to judge.
    pub checked: Option<Checked>,
    /// Paragraphs that go below it: how a program ended, and how it was run.
    pub closing: Vec<String>,
    /// For standard error.
    pub warnings: Vec<String>,
    pub(crate) disks: u32,
    /// Whether a program has its size written in, so that it was judged at no other.
    pub(crate) is_size_fixed: bool,
    /// What is wrong with a program, apart from its moves. Any makes the verdict `failed`.
    pub(crate) faults: Vec<String>,
    pub(crate) output: Option<Output>,
    /// The compiler or interpreter, if a source file was run.
    pub(crate) tool: Option<String>,
}

impl Report {
    pub(crate) fn of_list(checked: Checked) -> Report {
        Report { disks: checked.judgement.disks(), checked: Some(checked), ..Report::default() }
    }

    pub(crate) fn of_run(JudgedRun { output, checked }: JudgedRun) -> Report {
        Report { output: Some(output), ..Report::of_list(checked) }
    }

    pub(crate) fn add_fault(&mut self, sentences: &str) {
        self.faults.push(capitalise(sentences));
        self.closing.push(capitalise(sentences));
    }

    /// A program's moves, as they were judged. A list's are not kept, as it can be of any length.
    pub fn moves(&self) -> Option<impl Iterator<Item = Step>> {
        self.output.as_ref()?.moves().ok()
    }

    pub fn text(&self) -> String {
        let checked = self.checked.as_ref();
        self.around(checked.map(|checked| checked.judgement.explain(checked.reading.pegs())))
    }

    /// The text without the judgement of the moves, to go with the JSON.
    pub fn remarks(&self) -> String {
        self.around(None)
    }

    fn around(&self, judgement: Option<String>) -> String {
        let checked = self.checked.as_ref();
        let reading = checked.map(|checked| checked.reading.describe(&checked.judgement));
        let paragraphs = [&self.opening, judgement.as_slice(), &self.closing, reading.as_slice()];
        wrap(&paragraphs.concat().join("\n\n"))
    }

    pub(crate) fn verdict(&self) -> &'static str {
        match &self.checked {
            Some(checked) if self.faults.is_empty() => checked.judgement.verdict.name(),
            _ => "failed",
        }
    }

    pub fn to_json(&self) -> Value {
        let first_error = self.checked.as_ref().and_then(|Checked { reading, judgement }| {
            let (foul, reason) = (judgement.first_error?, judgement.reason(reading.pegs()));
            Some(json!({ "move": foul.number, "line": foul.step.line, "reason": reason }))
        });
        let judgement = self.checked.as_ref().map(|checked| &checked.judgement);
        let bug = judgement.and_then(|judgement| judgement.likely_cause());
        let causes = [bug.as_slice(), &self.faults].concat().join(" ");
        json!({
            "verdict": self.verdict(),
            "disks": self.disks,
            "moves": judgement.map_or(0, |judgement| judgement.moves),
            "first_error": first_error,
            "likely_cause": (!causes.is_empty()).then(|| capitalise(&causes)),
        })
    }
}
