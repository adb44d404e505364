//! The words that follow the tree in a terminal.

use hanoi_text::{printable, printable_lines, quote, wrap};

use crate::event::open_calls;
use crate::trace::{RunOutcome, Trace};
use crate::tree::summary;

const MOST_STDERR_LINES: usize = 200;
/// Of what an endless program printed after the cut.
const MOST_LATER_LINES: usize = 5;

impl Trace {
    /// What the program printed after the recording ended. All of it, if the program finished.
    pub fn later_output(&self) -> Option<String> {
        let lines = match self.outcome {
            _ if self.rest.is_empty() => return None,
            RunOutcome::Finished => printable_lines(self.rest.trim_end_matches('\n')),
            _ => quote(&self.rest, MOST_LATER_LINES),
        };
        Some(format!("After the recording ended, the program printed:\n\n{lines}"))
    }

    /// What the program wrote to standard error, as a quotation, and then our notes.
    pub fn remarks(&self) -> String {
        let stderr = Some(quote(self.stderr.trim_start_matches('\n'), MOST_STDERR_LINES));
        let stderr = stderr.filter(|text| !text.is_empty());
        let notes = self.notes.iter().map(|note| wrap(note));
        stderr.into_iter().chain(notes).collect::<Vec<_>>().join("\n\n")
    }

    /// Why the program stopped, what the trace shows, and how many calls there were.
    pub fn conclusion(&self) -> String {
        let stop = self.stop().map(|(line, text)| match self.place(line) {
            Some(place) => format!("{place}: {text}"),
            None => text.into(),
        });
        let cut = self.cut().filter(|_| self.outcome != RunOutcome::Cut).map(String::from);
        let findings = self.findings.iter().map(|finding| finding.text.clone());
        let has_calls = self.is_traced && self.outcome != RunOutcome::NotCompiled;
        let count = has_calls.then(|| summary(&self.events));
        let paragraphs = cut.into_iter().chain(stop).chain(findings).chain(count);
        paragraphs.map(|text| wrap(&printable(&text))).collect::<Vec<_>>().join("\n\n")
    }

    /// Where an error happened. A cut could have come anywhere.
    fn place(&self, line: Option<u32>) -> Option<String> {
        let line = line.filter(|_| self.outcome != RunOutcome::Cut)?;
        Some(match open_calls(&self.events).last().filter(|_| self.cut().is_none()) {
            Some(&call) => format!("Line {line}, in {}", self.events[call].label()?),
            None => format!("Line {line}"),
        })
    }
}
