//! Reads a list that gives only the towers, as three lists in brackets for each step.

use std::collections::VecDeque;
use std::io::Read;

use hanoi_core::Peg;
use hanoi_text::excerpt;

use crate::error::Error;
use crate::pegs::Pegs;
use crate::scan::{Found, Other, Sink};
use crate::stacks::{are_drawn, stacks};
use crate::text::Text;
use crate::token::{Token, commonest, tokens};

/// Several times what the tallest tower takes.
const LONGEST_LINE: usize = 4 << 20;

/// How a program prints its towers, as its first three lists show.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// Three, or none.
    pub labels: Vec<String>,
    pub disks: u32,
    /// Which of the three has most of the disks. They may be printed only after move 1.
    start: usize,
}

impl Drawn {
    pub fn of(text: &str) -> Option<Drawn> {
        let is_drawn = are_drawn(text);
        let lines =
            text.lines().filter(|_| is_drawn).map(|line| stacks(&tokens(line).collect::<Vec<_>>()));
        let first: Vec<_> = lines.flatten().take(3).collect();
        let start = (0..first.len())
            .max_by_key(|&peg| (first[peg].disks.len(), first[peg].disks.iter().max()))?;
        let mut labels = commonest(first.iter().filter_map(|stack| stack.label));
        labels.truncate(if labels.len() == 3 { 3 } else { 0 });
        let labels = labels.into_iter().map(String::from).collect();
        let disks = first.iter().map(|stack| stack.disks.len() as u32).sum();
        Some(Drawn { labels, disks, start })
    }

    /// The peg that the tower starts on.
    pub fn start(&self, pegs: &Pegs) -> Option<Peg> {
        self.labels.get(self.start).map_or(Some(Peg::ALL[self.start]), |label| pegs.get(label))
    }
}

/// Each disk's number and peg, in the order of their numbers.
type Position = Vec<(u32, Peg)>;

pub struct TowerReader<R> {
    text: Text<R>,
    at: usize,
    line: u64,
    pegs: Pegs,
    has_labels: bool,
    /// The peg of each disk at the start, smallest first. The last is also that of any others.
    start: Vec<Peg>,
    before: Option<Position>,
    /// The lists that have been read but not yet used, and the line of the last of them.
    waiting: VecDeque<(Option<Peg>, Vec<u32>)>,
    last_line: (u64, String),
}

impl<R: Read> TowerReader<R> {
    pub fn new(text: Text<R>, drawn: &Drawn, pegs: Pegs, start: Option<Vec<Peg>>) -> Self {
        let (start, has_labels) =
            (start.unwrap_or(Vec::from_iter(drawn.start(&pegs))), !drawn.labels.is_empty());
        let (at, line, before, waiting, last_line) = Default::default();
        TowerReader { text, at, line, pegs, has_labels, start, before, waiting, last_line }
    }

    /// The move that leads to the next different towers. Any text on the way goes to `other`.
    pub fn next_move(&mut self, other: &mut Sink) -> Result<Option<Found>, Error> {
        while let Some(after) = self.next_position(other)? {
            let start = |index: usize| {
                self.start.get(index).or(self.start.last()).map_or(Peg::A, |&peg| peg)
            };
            let at_start = || {
                after.iter().enumerate().map(|(index, &(disk, _))| (disk, start(index))).collect()
            };
            let before: Position = self.before.take().unwrap_or_else(at_start);
            let mut changes =
                (0..after.len()).filter(|&index| before.get(index) != after.get(index));
            let (moved, line) = (changes.next(), self.line);
            let disks =
                |position: &Position| position.iter().map(|&(disk, _)| disk).collect::<Vec<_>>();
            if changes.next().is_some() || disks(&before) != disks(&after) {
                return Err(self.refusal());
            }
            let found = moved.map(|index| Found {
                number: Some(index as u32 + 1),
                from: Some(before[index].1),
                to: after[index].1,
                line,
            });
            self.before = Some(after);
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn next_position(&mut self, other: &mut Sink) -> Result<Option<Position>, Error> {
        while self.waiting.len() < 3 {
            if !self.read_line(other)? {
                return if self.waiting.is_empty() { Ok(None) } else { Err(self.refusal()) };
            }
        }
        let (mut position, mut is_drawn) = (Vec::new(), [false; 3]);
        for ((labelled, disks), place) in self.waiting.drain(..3).zip(Peg::ALL) {
            let peg = labelled.unwrap_or(place);
            is_drawn[peg.index()] = true;
            position.extend(disks.into_iter().map(|disk| (disk, peg)));
        }
        position.sort_unstable_by_key(|&(disk, _)| disk);
        let has_twins = position.windows(2).any(|two| two[0].0 == two[1].0);
        if has_twins || is_drawn.contains(&false) {
            Err(self.refusal())
        } else {
            Ok(Some(position))
        }
    }

    /// Says whether there was another line.
    fn read_line(&mut self, other: &mut Sink) -> Result<bool, Error> {
        while !self.text.buffer[self.at..].contains('\n') && !self.text.has_ended {
            self.text.buffer.drain(..std::mem::take(&mut self.at));
            if self.text.buffer.len() > LONGEST_LINE {
                let why = format!(
                    "line {} is too long; print each step on a line of its own",
                    self.line + 1
                );
                return Err(Error::Io(std::io::Error::other(why)));
            }
            self.text.fill(self.text.buffer.len() + 1)?;
        }
        let Some(text) = self.text.buffer[self.at..].split_inclusive('\n').next() else {
            return Ok(false);
        };
        (self.at, self.line) = (self.at + text.len(), self.line + 1);
        let text = text.trim_end();
        let found = stacks(&tokens(text).collect::<Vec<Token>>());
        let is_beside_move = !found.is_empty();
        if is_beside_move {
            self.last_line = (self.line, excerpt(text));
        }
        let peg = |label: Option<&str>| self.pegs.get(label.filter(|_| self.has_labels)?);
        self.waiting.extend(found.into_iter().map(|stack| (peg(stack.label), stack.disks)));
        if !text.is_empty() {
            other(Other { text, line: self.line, is_beside_move })?;
        }
        Ok(true)
    }

    fn refusal(&self) -> Error {
        let (line, text) = self.last_line.clone();
        Error::BadTowers { line, text }
    }
}
