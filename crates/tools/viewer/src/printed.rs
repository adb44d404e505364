//! What a traced program printed, and the event that printed each piece.

use hanoi_referee::Step;
use hanoi_text::printable;
use hanoi_trace::{Kind, Trace};

use crate::run::{Row, step_of};

/// The most characters of one line that the page shows.
const WIDEST: usize = 1000;
/// The most lines of standard error that it shows.
const MAX_ERROR_LINES: usize = 200;

/// The pieces of one line, each with the index of the event that printed it.
type Line = Vec<(usize, String)>;

pub struct Printed {
    lines: Vec<Line>,
}

impl Printed {
    pub fn of(trace: &Trace) -> Printed {
        let mut lines = Vec::new();
        let mut line = Line::new();
        for (index, event) in trace.events.iter().enumerate() {
            if let Kind::Print { text } = &event.kind {
                line.push((index, plain(text)));
                if text.ends_with('\n') {
                    lines.push(std::mem::take(&mut line));
                }
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        Printed { lines }
    }

    /// The lines, and then standard error, which all appears at the last step.
    pub fn rows(&self, trace: &Trace) -> Vec<Row> {
        let printed = self
            .lines
            .iter()
            .zip(1..)
            .map(|(line, number): (_, usize)| row(number.to_string(), line));
        let last = trace.events.len().saturating_sub(1);
        let errors = trace.stderr.trim().lines().take(MAX_ERROR_LINES);
        printed.chain(errors.map(|text| row("!".into(), &[(last, plain(text))]))).collect()
    }

    /// All of it, with the same line numbers as the rows.
    pub fn text(&self) -> String {
        let joined = |line: &Line| line.iter().map(|(_, text)| text.as_str()).collect::<String>();
        self.lines.iter().map(|line| joined(line) + "\n").collect()
    }

    /// The event of each of the `moves` on one line: its own, if each was printed by itself.
    pub fn events_of(&self, moves: &[Step]) -> Vec<usize> {
        let number = moves[0].line.map_or(self.lines.len(), |line| line as usize);
        let line = &self.lines[number.clamp(1, self.lines.len()) - 1];
        let visible = line.iter().filter(|(_, text)| !text.trim().is_empty());
        let events: Vec<usize> = visible.map(|&(event, _)| event).collect();
        match events.last() {
            Some(_) if events.len() == moves.len() => events,
            last => vec![*last.unwrap_or(&line[0].0); moves.len()],
        }
    }
}

/// Without colours or a line ending, and with any other control character spelt out.
pub fn plain(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    printable(&text.trim_end_matches(['\r', '\n']).replace('\r', " "))
}

fn row(margin: String, line: &[(usize, String)]) -> Row {
    let mut room = WIDEST;
    let mut pieces = Vec::new();
    for (event, text) in line.iter().filter(|(_, text)| !text.is_empty()) {
        if let Some((end, _)) = text.char_indices().nth(room) {
            pieces.push((step_of(*event), format!("{}…", &text[..end])));
            break;
        }
        room -= text.chars().count();
        pieces.push((step_of(*event), text.clone()));
    }
    Row { step: step_of(line[0].0), margin, pieces, tone: None }
}
