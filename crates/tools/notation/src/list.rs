//! A text's moves, one at a time, with our own pegs and disk numbers.

use std::io::Read;

use hanoi_core::{Peg, Towers};
use hanoi_lesson::MAX_DISKS;
use hanoi_referee::{Puzzle, Step};

use crate::learn::{self, Style, WINDOW_BYTES};
use crate::leftovers::Skipped;
use crate::numbering::Numbering;
use crate::pegs::Pegs;
use crate::reading::Reading;
use crate::scan::{Found, Scanner};
use crate::text::Text;
use crate::wording::Part;
use crate::{Error, Options};

/// An iterator over the moves. It ends early at a line that cannot be read, so nothing that it
/// gave can be trusted until [`MoveList::finish`] has succeeded.
pub struct MoveList<R> {
    scanner: Scanner<R>,
    reading: Reading,
    /// For a list that gives only destinations: the peg that each disk is on, smallest first.
    whereabouts: Vec<Peg>,
    error: Option<Error>,
}

impl<R: Read> MoveList<R> {
    /// Reads enough of `input` to learn its wording, unless it is to be read like a `longer` list.
    pub fn open(input: R, options: &Options, longer: Option<&Reading>) -> Result<Self, Error> {
        let mut text = Text::new(input);
        text.fill(WINDOW_BYTES)?;
        let style = match longer {
            Some(longer) => longer.style.clone(),
            None => learn_style(&text, options)?,
        };
        let numbering = match longer.map(|longer| (longer.numbering, &longer.puzzle)) {
            Some((numbering, &Puzzle::Tower { disks: Some(tower), .. })) => {
                numbering.resized(tower, options.disks.unwrap_or(tower))
            }
            _ => Numbering::of(&style.numbers, options),
        };
        let given: Vec<&str> = options.from.iter().chain(&options.to).map(String::as_str).collect();
        let pegs = Pegs::new(&style.names, &given);
        let mut puzzle = puzzle(options, &pegs)?;

        let lacks_source =
            style.wordings.iter().any(|wording| !wording.parts.contains(&Part::From));
        let whereabouts = match &mut puzzle {
            _ if !lacks_source => Vec::new(),
            Puzzle::Position { start, .. } => start.position().into_iter().rev().collect(),
            Puzzle::Tower { from, .. } => {
                vec![from.unwrap_or_else(|| unvisited(&style, &pegs)); MAX_DISKS as usize]
            }
        };
        let scanner =
            Scanner::new(text, style.wordings.clone(), pegs.clone(), options.pattern.is_some());
        let reading = Reading { style, pegs, numbering, puzzle, skipped: Skipped::default() };
        Ok(MoveList { scanner, reading, whereabouts, error: None })
    }

    /// What the options ask the list to solve.
    pub fn puzzle(&self) -> &Puzzle {
        &self.reading.puzzle
    }

    /// How the list is being read. It does not yet know of any skipped lines.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// Reads any moves that are left, and says how the whole list was read.
    pub fn finish(mut self) -> Result<Reading, Error> {
        self.by_ref().for_each(drop);
        self.error
            .map_or(Ok(Reading { skipped: self.scanner.leftovers.skipped, ..self.reading }), Err)
    }

    #[inline]
    fn step(&mut self, Found { number, from, to, line }: Found) -> Step {
        let disk = number.map(|number| self.reading.numbering.disk(number));
        let from = from.unwrap_or_else(|| {
            let index = disk.unwrap_or(0).wrapping_sub(1) as usize;
            self.whereabouts.get_mut(index).map_or(Peg::A, |peg| std::mem::replace(peg, to))
        });
        Step { disk, from, to, line: Some(line) }
    }
}

impl<R: Read> Iterator for MoveList<R> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.error.is_some() {
            return None;
        }
        let found = self.scanner.next_move().map_err(|error| self.error = Some(error)).ok()??;
        Some(self.step(found))
    }
}

fn learn_style<R>(text: &Text<R>, options: &Options) -> Result<Style, Error> {
    if is_binary(&text.buffer) {
        return Err(Error::NotText);
    }
    let style = match &options.pattern {
        Some(pattern) => learn::from_pattern(&text.buffer, pattern),
        None => learn::from_shape(&text.buffer)?,
    };
    let is_tower = |start: &Towers| Peg::ALL.iter().any(|&peg| start.all_on(peg));
    let may_be_solved = options.disks == Some(0)
        || options.to.is_some() && options.start.as_ref().is_some_and(is_tower);
    match style {
        Some(style) => Ok(style),
        None if text.has_ended && may_be_solved => Ok(Style::default()),
        None if text.has_ended && text.buffer.trim().is_empty() => Err(Error::Empty),
        None if options.pattern.is_some() => Err(Error::PatternNotFound),
        None => Err(Error::NoMoves),
    }
}

/// A workbook, a PDF, rich text, or anything else that is thick with control characters.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().take(1000).filter(|&byte| byte < b'\x07').count();
    controls > 10 || ["PK\x03\x04", "%PDF", "{\\rtf"].iter().any(|magic| text.starts_with(magic))
}

fn puzzle(options: &Options, pegs: &Pegs) -> Result<Puzzle, Error> {
    let peg = |option, name: &Option<String>| {
        name.as_ref().map(|name| pegs.given(option, name)).transpose()
    };
    let (from, to) = (peg("--from", &options.from)?, peg("--to", &options.to)?);
    match options.start.clone() {
        None if from.is_some() && from == to => Err(Error::BadOption(
            "--from and --to name the same peg; a tower has to go to a different one".into(),
        )),
        None => Ok(Puzzle::Tower { disks: options.disks, from, to }),
        Some(start) if pegs.are_ordered => Ok(Puzzle::Position { start, to }),
        Some(_) => Err(Error::BadOption(format!(
            "--start cannot tell which of its pegs ({}) are A, B and C; \
             call them that, or 1, 2 and 3, or left, middle and right",
            pegs.listed()
        ))),
    }
}

/// The start of a list of destinations: the peg that the first two moves do not go to.
fn unvisited(style: &Style, pegs: &Pegs) -> Peg {
    let is_visited = |peg: &Peg| style.openers.iter().any(|name| pegs.get(name) == Some(*peg));
    Peg::ALL.into_iter().find(|peg| !is_visited(peg)).unwrap_or(Peg::A)
}
