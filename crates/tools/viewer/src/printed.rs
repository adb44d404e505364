//! What a traced program printed: its lines, and the moves in them.

use anyhow::Result;
use hanoi_check::{Checked, Task, check_list};
use hanoi_notation::{Error, Options};
use hanoi_referee::Step;
use hanoi_text::printable;
use hanoi_trace::{Kind, MAX_EVENTS, Trace};

use crate::play::Play;
use crate::run::{Row, step_of};
use crate::verdict;

/// The most characters of one line that the page shows.
const WIDEST: usize = 1000;
/// The most lines of standard error that it shows.
const MAX_ERROR_LINES: usize = 200;
/// Fewer moves than this can be right, or fit a known bug, by chance.
const CONVINCING: u64 = 3;
const VOCABULARY: [&str; 8] = ["hanoi", "tower", "towers", "disk", "disks", "disc", "discs", "peg"];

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

    /// The moves, if this is a program for the puzzle, or else none.
    ///
    /// # Errors
    /// If it is such a program, and its moves cannot be read.
    pub fn play(&self, source: &str, task: &Task) -> Result<Play> {
        let joined = |line: &Line| line.iter().map(|(_, text)| text.as_str()).collect::<String>();
        let text: String = self.lines.iter().map(|line| joined(line) + "\n").collect();
        // One print can hold any number of moves.
        let mut steps = Vec::new();
        let keep = |step: &Step| steps.extend((steps.len() < MAX_EVENTS).then_some(*step));
        let is_asked = is_any_given(&task.options);
        let is_expected = is_asked || names_the_puzzle(source);
        let mut checked = match check_list(text.as_bytes(), &task.options, keep) {
            Ok(checked) if is_expected || is_convincing(&checked) => checked,
            Err(error) if is_asked || is_expected && has_moves(&error) => return Err(error.into()),
            _ => return Ok(Play::default()),
        };
        // Beside the source code, "line 2" would be taken for a line of that.
        checked.judgement.first_error.iter_mut().for_each(|foul| foul.step.line = None);
        checked.judgement.detour.iter_mut().for_each(|detour| detour.step.line = None);

        let shown = 1..=verdict::last_playable(&checked);
        let (mut play, _) = verdict::play(&checked, task, steps.iter().copied(), shown)?;
        let events =
            steps.chunk_by(|a, b| a.line == b.line).flat_map(|moves| self.events_of(moves));
        for (made, event) in play.judged.moves.iter_mut().zip(events) {
            made.event = event;
        }
        Ok(play)
    }

    /// The event of each of the `moves` on one line: its own, if each was printed by itself.
    fn events_of(&self, moves: &[Step]) -> Vec<usize> {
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

/// Whether the user has said anything about how to read or judge the moves.
pub fn is_any_given(Options { disks, from, to, start, pattern, .. }: &Options) -> bool {
    disks.is_some() || from.is_some() || to.is_some() || start.is_some() || pattern.is_some()
}

/// The permutations of `ABC` can be read as moves too, so reading them is not enough.
fn names_the_puzzle(source: &str) -> bool {
    let mut words = source.split(|c: char| !c.is_alphabetic());
    words.any(|word| VOCABULARY.contains(&word.to_lowercase().as_str()))
}

fn is_convincing(Checked { judgement, .. }: &Checked) -> bool {
    judgement.moves >= CONVINCING && (judgement.verdict.is_solved() || !judgement.causes.is_empty())
}

fn has_moves(error: &Error) -> bool {
    !error.is_no_moves() && !matches!(error, Error::Empty)
}
