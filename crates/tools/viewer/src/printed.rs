//! What a traced program printed, and the event that printed each piece.

use std::ops::Range;

use hanoi_referee::Step;
use hanoi_text::{plural, printable};
use hanoi_trace::{Kind, Trace};

use crate::run::Row;
use crate::timeline::Timeline;

/// The most characters of one line that the page shows.
const WIDEST: usize = 1000;
/// The most lines of standard error that it shows.
const MAX_ERROR_LINES: usize = 200;
/// About how many bytes of the page go to the first lines of the output, and to the last lines.
const ROOM: [usize; 2] = [1_000_000, 100_000];
/// About how many bytes a row takes, apart from its text.
const ROW_BYTES: usize = 60;

pub struct Printed {
    text: String,
    /// Where each piece of the text starts, and the index of the event that printed it.
    pieces: Vec<(usize, usize)>,
    /// Where each line starts that was printed while the program was being recorded.
    line_starts: Vec<usize>,
    recorded_bytes: usize,
}

impl Printed {
    pub fn of(trace: &Trace) -> Printed {
        let (mut text, mut pieces, mut line_starts) = (String::new(), Vec::new(), Vec::new());
        for (index, event) in trace.events.iter().enumerate() {
            if let Kind::Print { text: piece } = &event.kind {
                line_starts.extend((text.is_empty() || text.ends_with('\n')).then_some(text.len()));
                pieces.push((text.len(), index));
                text += piece;
            }
        }
        let recorded_bytes = text.len();
        if !trace.rest.is_empty() {
            pieces.push((text.len(), trace.events.len().saturating_sub(1)));
            text += &trace.rest;
        }
        Printed { text, pieces, line_starts, recorded_bytes }
    }

    /// The lines, without the middle if there are very many. Standard error follows at `last_step`.
    pub fn rows(&self, stderr: &str, timeline: &Timeline, last_step: usize) -> Vec<Row> {
        let mut lines = self.text.split_inclusive('\n');
        let first = take_to_fill(ROOM[0], lines.by_ref());
        let last = take_to_fill(ROOM[1], lines.by_ref().rev());
        let left_out = lines.count();

        let (mut rows, mut start) = (Vec::new(), 0);
        for (line, number) in first.iter().zip(1..) {
            rows.push(self.row(number, start..start + line.len(), timeline));
            start += line.len();
        }
        if left_out > 0 {
            let step = self.row(0, start..start + 1, timeline).step;
            let text = format!("(The page leaves out {}.)", plural(left_out, "line"));
            rows.push(whole_row(step, "…", text));
        }
        start = self.text.len() - last.iter().map(|line| line.len()).sum::<usize>();
        for (line, number) in last.iter().rev().zip(first.len() + left_out + 1..) {
            rows.push(self.row(number, start..start + line.len(), timeline));
            start += line.len();
        }
        let errors = stderr.trim().lines().take(MAX_ERROR_LINES);
        rows.extend(errors.map(|text| whole_row(last_step, "!", clip(plain(text), WIDEST))));
        rows
    }

    /// The lines that were recorded, with the same numbers as the rows.
    pub fn text(&self) -> String {
        self.text[..self.recorded_bytes].lines().map(|line| plain(line) + "\n").collect()
    }

    /// The event of each of the `moves` on one line: its own, if each was printed by itself.
    pub fn events_of(&self, moves: &[Step]) -> Vec<usize> {
        let count = self.line_starts.len();
        let number = moves[0].line.map_or(count, |line| line as usize).clamp(1, count);
        let end = self.line_starts.get(number).copied().unwrap_or(self.recorded_bytes);
        let line: Vec<_> = self.pieces_in(self.line_starts[number - 1]..end).collect();
        let visible = line.iter().filter(|(_, text)| !plain(text).trim().is_empty());
        let events: Vec<usize> = visible.map(|&(event, _)| event).collect();
        match events.last() {
            Some(_) if events.len() == moves.len() => events,
            last => vec![*last.unwrap_or(&line[0].0); moves.len()],
        }
    }

    /// The pieces of that part of the text, each with its event.
    fn pieces_in(&self, part: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let first = self.pieces.partition_point(|&(start, _)| start <= part.start) - 1;
        let end = self.pieces.partition_point(|&(start, _)| start < part.end);
        (first..end).map(move |index| {
            let (start, event) = self.pieces[index];
            let end = self.pieces.get(index + 1).map_or(part.end, |next| next.0.min(part.end));
            (event, self.text.get(start.max(part.start)..end).unwrap_or_default())
        })
    }

    fn row(&self, number: usize, line: Range<usize>, timeline: &Timeline) -> Row {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        let mut room = WIDEST;
        for (event, text) in self.pieces_in(line) {
            let text = clip(plain(text), room);
            let left = room.checked_sub(text.chars().count());
            pieces.push((timeline.effects(event), text));
            let Some(left) = left else { break };
            room = left;
        }
        let step = pieces[0].0;
        pieces.retain(|(_, text)| !text.is_empty());
        Row { step, margin: number.to_string(), pieces, tone: None }
    }
}

/// Without colours or a line ending, and with any other control character spelt out.
pub fn plain(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    printable(&text.trim_end_matches(['\r', '\n']).replace('\r', " "))
}

fn take_to_fill<'a>(mut room: usize, mut lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut taken = Vec::new();
    while let Some(line) = (room > 0).then(|| lines.next()).flatten() {
        room = room.saturating_sub(ROW_BYTES + line.len().min(4 * WIDEST));
        taken.push(line);
    }
    taken
}

fn clip(text: String, room: usize) -> String {
    match text.char_indices().nth(room) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

fn whole_row(step: usize, margin: &str, text: String) -> Row {
    Row { step, margin: margin.into(), pieces: vec![(step, text)], tone: None }
}
