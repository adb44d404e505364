//! Grows a wording outwards from the two pegs, as far as the moves agree.

use std::ops::Range;

use super::evidence::{is_backwards, is_capital};
use super::pairs::{Candidate, Row};
use super::plausible::LONG;
use super::window::{LINE_BREAK, Window};
use crate::cues::Cue;
use crate::token::Kind;
use crate::wording::{Part, Wording};

/// The most tokens taken on each side.
const WIDEST: usize = 24;
/// The most rows at each end that can be titles or totals shaped like a move.
const MOST_TITLES: usize = 4;

/// Where a part is, counting tokens from the pegs of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Before(usize),
    /// 0 is the first name itself.
    Between(usize),
    After(usize),
}

impl Place {
    pub fn in_row(self, row: &Row) -> usize {
        match self {
            Place::Before(count) => row.start.saturating_sub(count),
            Place::Between(count) => row.first + count,
            Place::After(count) => row.end + count - 1,
        }
    }
}

/// A wording whose disk has not yet been picked out from its numbers.
pub struct Draft<'a> {
    pub rows: Vec<Row<'a>>,
    pub parts: Vec<(Place, Part)>,
    /// Whether the moves agree all the way back to the start of their lines.
    pub is_whole: bool,
    pub ends_line: bool,
    pub lacks_source: bool,
    is_backwards: bool,
    is_inline: bool,
    /// Whether lines say nothing of where a move starts and ends.
    pub is_free: bool,
}

impl<'a> Draft<'a> {
    pub fn new(window: &Window, candidate: &Candidate<'a>, rows: &[Row<'a>]) -> Draft<'a> {
        let is_inline = candidate.is_inline(window);
        let mut draft = Draft {
            rows: rows.to_vec(),
            parts: Vec::new(),
            is_whole: false,
            ends_line: false,
            lacks_source: candidate.lacks_source,
            is_backwards: !candidate.lacks_source && is_backwards(window, &rows[0]),
            is_inline,
            is_free: is_inline || candidate.spans_lines(window),
        };
        draft.grow_left(window);
        draft.parts.reverse();
        draft.add_pegs(window, candidate);
        draft.grow_right(window, &candidate.names);
        draft
    }

    fn grow_left(&mut self, window: &Window) {
        for count in 1..=WIDEST {
            let place = Place::Before(count);
            let floors = [0].into_iter().chain(self.rows.iter().map(|row| row.end));
            let mut room = self.rows.iter().zip(floors).map(|(row, floor)| row.start - floor);
            if self.is_free && room.any(|room| room < count) {
                return;
            }
            let column = column(window, &self.rows, place);
            let is_alike = |shapes: &[u32]| shapes.iter().all(|&shape| shape == shapes[0]);
            let goes_on = is_alike(&self::column(window, &self.rows, Place::Before(count + 1)));
            let part = match self.usual_run(window, place, &column) {
                Some(run) if column[run.start] == LINE_BREAK && !self.is_free => {
                    self.is_whole = true;
                    return;
                }
                _ if is_alike(&column) => part_at(window, place.in_row(&self.rows[0])),
                _ if goes_on && are_words(window, &self.rows, place) => Part::Any,
                Some(run) if !self.is_free && self.differ_in_words(window, place, &run) => {
                    self.rows = self.rows[run].to_vec();
                    part_at(window, place.in_row(&self.rows[0]))
                }
                _ if self.drop_slips(window, place, &column) => {
                    part_at(window, place.in_row(&self.rows[0]))
                }
                _ => return,
            };
            self.parts.push((place, part));
        }
    }

    /// The rows that agree at `place`, if the only others are a few above and below them.
    fn usual_run(&self, window: &Window, place: Place, column: &[u32]) -> Option<Range<usize>> {
        let mut start = 0;
        let runs = column.chunk_by(|a, b| a == b).map(|run| {
            start += run.len();
            start - run.len()..start
        });
        let token = |run: &Range<usize>| window.tokens[place.in_row(&self.rows[run.start])];
        // Totals can outnumber the moves of a very short list, so then their words decide.
        let says_move = |run: &Range<usize>| {
            column.len() < LONG && token(run).text.eq_ignore_ascii_case("move")
        };
        let runs = runs.filter(|run| says_move(run) || 2 * run.len() >= column.len());
        let run =
            runs.max_by_key(|run| (says_move(run), run.len(), token(run).kind == Kind::Number))?;
        let is_only_run =
            column.iter().filter(|&&shape| shape == column[run.start]).count() == run.len();
        (is_only_run && run.start <= MOST_TITLES && column.len() - run.end <= MOST_TITLES)
            .then_some(run)
    }

    /// Drops the few rows that go wrong where the rest name their disks, and says whether it did.
    /// Making room for them would leave every disk number unchecked.
    fn drop_slips(&mut self, window: &Window, place: Place, column: &[u32]) -> bool {
        const NEAR: usize = 3;
        let mut sorted = column.to_vec();
        sorted.sort_unstable();
        let usual = |row: &Row| window.shapes[place.in_row(row)] == sorted[sorted.len() / 2];
        let names_disk = |row: &Row| {
            let at = place.in_row(row);
            window.cues[at.saturating_sub(NEAR).max(window.lines[at].start)..=at]
                .contains(&Some(Cue::Disk))
        };
        let kept: Vec<Row> =
            self.rows.iter().copied().filter(|row| usual(row) && names_disk(row)).collect();
        let are_most = 4 * kept.len() >= 3 * self.rows.len();
        if are_most {
            self.rows = kept;
        }
        are_most
    }

    /// Drawings of the towers differ in numbers and marks, but a title differs in a word.
    fn differ_in_words(&self, window: &Window, place: Place, run: &Range<usize>) -> bool {
        let mut others = self.rows[..run.start].iter().chain(&self.rows[run.end..]);
        let is_word = |row: &Row| window.tokens[place.in_row(row)].kind == Kind::Word;
        let usual = place.in_row(&self.rows[run.start]);
        // What stands before the word "Move", or names a peg, is another column.
        let is_column = is_capital(window.tokens[usual].text)
            || window.cues[usual + 1..self.rows[run.start].start].contains(&Some(Cue::Move));
        !is_column && (is_word(&self.rows[run.start]) || others.all(is_word))
    }

    fn add_pegs(&mut self, window: &Window, candidate: &Candidate) {
        let row = self.rows[0];
        let gap = (1..row.second - row.first)
            .map(|count| (Place::Between(count), part_at(window, row.first + count)));
        let [first, second] = match (self.lacks_source, self.is_backwards) {
            (true, _) => [Part::Number, Part::To],
            (false, false) => [Part::From, Part::To],
            (false, true) => [Part::To, Part::From],
        };
        let name = |part: Part, [prefix, suffix]: [&str; 2]| {
            let literal = |affix: &str| (!affix.is_empty()).then(|| Part::Literal(affix.into()));
            let joint = literal(suffix).map(|_| Part::Joint);
            let parts = [literal(prefix), Some(part), joint, literal(suffix)];
            parts.into_iter().flatten().map(|part| (Place::Between(0), part))
        };
        self.parts.extend(
            name(first, candidate.affixes[0]).chain(gap).chain(name(second, candidate.affixes[1])),
        );
    }

    /// The first and last rows have no say in a list of lines, since either may be a title.
    fn grow_right(&mut self, window: &Window, names: &[&str]) {
        let all = &self.rows[..];
        let rows = if all.len() > 3 && !self.is_free { &all[1..all.len() - 1] } else { all };
        for count in 1..=WIDEST {
            let place = Place::After(count);
            let ceilings = rows.iter().skip(1).map(|row| row.start).chain([window.tokens.len()]);
            if rows.iter().zip(ceilings).any(|(row, ceiling)| place.in_row(row) >= ceiling) {
                return;
            }
            let column = column(window, rows, place);
            let text = window.tokens[place.in_row(&rows[0])].text;
            let is_peg =
                are_words(window, rows, place) && (is_capital(text) || names.contains(&text));
            let part = if column.iter().all(|&shape| shape == column[0]) && !is_peg {
                part_at(window, place.in_row(&rows[0]))
            } else if are_words(window, rows, place) {
                Part::Any
            } else {
                return;
            };
            if part == Part::LineBreak && !self.is_free {
                // A drawing of the towers changes its shape, even if these rows do not show it.
                let bracket = Part::Literal("[".into());
                let mut after =
                    self.parts.iter().filter(|(place, _)| matches!(place, Place::After(_)));
                self.ends_line = after.all(|(_, part)| *part != bracket);
                return;
            }
            self.parts.push((place, part));
        }
    }

    /// Each row's place in the text, with its source and destination.
    pub fn moves(&self) -> impl Iterator<Item = (usize, (Option<&'a str>, &'a str))> {
        self.rows.iter().map(|&Row { start, names: [first, second], .. }| {
            let (from, to) = if self.is_backwards { (second, first) } else { (first, second) };
            (start, ((!self.lacks_source).then_some(from), to))
        })
    }

    /// The finished wording, in which the part at index `disk` is the disk's number.
    pub fn wording(&self, disk: Option<usize>) -> Wording {
        let mut parts: Vec<Part> = self.parts.iter().map(|(_, part)| part.clone()).collect();
        if let Some(index) = disk {
            parts[index] = Part::Disk;
        }
        let is_field = |index: &usize| {
            matches!(self.parts[*index].0, Place::Between(_)) || disk == Some(*index)
        };
        let mut fields = (0..parts.len()).filter(is_field);
        let (first, last) = (fields.next().unwrap_or(0), fields.next_back().unwrap_or(0));
        let ending = parts.split_off(last + 1);
        if !self.is_whole {
            // What the moves agree on beside a drawing of the towers may be chance.

            let lead = parts[..first].iter().position(Part::is_word);
            let lead =
                lead.or_else(|| parts[..first].iter().position(|part| *part == Part::Number));
            parts.drain(..lead.unwrap_or(first));
        }
        Wording {
            parts,
            starts_line: self.is_whole,
            ending: self.ends_line.then_some(ending),
            is_inline: self.is_inline,
        }
    }

    /// Whether the word for a disk comes just before the part at `index`.
    pub fn is_labelled(&self, window: &Window, index: usize) -> bool {
        let at = self.parts[index].0.in_row(&self.rows[self.rows.len() / 2]);
        let before = (window.lines[at].start..at).rfind(|&index| window.tokens[index].is_name());
        before.is_some_and(|index| window.cues[index] == Some(Cue::Disk))
    }
}

fn column(window: &Window, rows: &[Row], place: Place) -> Vec<u32> {
    rows.iter().map(|row| window.shapes[place.in_row(row)]).collect()
}

fn are_words(window: &Window, rows: &[Row], place: Place) -> bool {
    rows.iter().all(|row| window.tokens[place.in_row(row)].kind == Kind::Word)
}

fn part_at(window: &Window, index: usize) -> Part {
    match window.tokens[index].kind {
        Kind::Number => Part::Number,
        Kind::LineBreak => Part::LineBreak,
        Kind::Word | Kind::Mark => Part::Literal(window.tokens[index].text.to_string()),
    }
}
