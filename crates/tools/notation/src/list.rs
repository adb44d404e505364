//! A text's moves, one at a time, with our own pegs and disk numbers.

use std::io::Read;

use hanoi_core::{MAX_DISKS, Peg, Towers};
use hanoi_referee::{Puzzle, Step};

use crate::error::Error;
use crate::numbering::Numbering;
use crate::options::Options;
use crate::pegs::Pegs;
use crate::reading::Reading;
use crate::scan::{Found, Scanner};
use crate::second::second_list;
use crate::skip::{Skipped, Skipper, stated_start};
use crate::style::Style;
use crate::text::Text;
use crate::towers::{Drawn, TowerReader};
use crate::unreadable;
use crate::wording::Part;

/// How much text the style is learnt from. A list has to start within it.
const WINDOW: usize = 256 * 1024;

/// An iterator over the moves. It ends early at a line that cannot be read, so nothing that it
/// gave can be trusted until [`MoveList::finish`] has succeeded.
pub struct MoveList<R> {
    source: Source<R>,
    skipper: Skipper,
    reading: Reading,
    /// For a list that gives only destinations: the peg that each disk is on, smallest first.
    whereabouts: Vec<Peg>,
    error: Option<Error>,
}

enum Source<R> {
    Words(Scanner<R>),
    Towers(TowerReader<R>),
}

impl<R: Read> MoveList<R> {
    /// Reads enough of `input` to learn its wording, unless it is to be read like a `longer` list.
    pub fn open(input: R, options: &Options, longer: Option<&Reading>) -> Result<Self, Error> {
        let mut text = Text::new(input);
        text.fill(WINDOW)?;
        let style =
            longer.map_or_else(|| style(&text, options), |longer| Ok(longer.style.clone()))?;
        let numbering = match longer.map(|longer| (longer.numbering, &longer.puzzle)) {
            Some((numbering, &Puzzle::Tower { disks: Some(tower), .. })) => {
                numbering.resized(tower, options.disks.unwrap_or(tower))
            }
            _ => Numbering::of(
                &style.opening.iter().filter_map(|found| found.number).collect::<Vec<_>>(),
                options,
            ),
        };
        let given: Vec<&str> = options.from.iter().chain(&options.to).map(String::as_str).collect();
        let pegs = Pegs::new(&style.names_by_role(), &given);
        let drawn_disks = style.towers.as_ref().and_then(|_| Some(Drawn::of(&text.buffer)?.disks));
        let puzzle = puzzle(options, &pegs, drawn_disks.filter(|&disks| disks <= MAX_DISKS))?;

        let position =
            options.start.as_ref().map(|start| start.position().into_iter().rev().collect());
        let lacks_source =
            style.wordings.iter().any(|wording| !wording.parts.contains(&Part::From));
        let whereabouts = match puzzle {
            Puzzle::Tower { from, .. } if lacks_source => {
                vec![from.unwrap_or_else(|| start(&text.buffer, &style, &pegs)); MAX_DISKS as usize]
            }
            _ => position.clone().unwrap_or_default(),
        };
        let has_pattern = options.pattern.is_some();
        let skipper = Skipper::new(&style.wordings, &pegs, &text.buffer, has_pattern);
        let source = match &style.towers {
            Some(drawn) => Source::Towers(TowerReader::new(text, drawn, pegs.clone(), position)),
            None => Source::Words(Scanner::new(text, &style.wordings, &pegs.names, !has_pattern)),
        };
        let (skipped, doubt) = (Skipped::default(), style.doubt());
        let reading = Reading { style, pegs, numbering, puzzle, skipped, doubt };
        Ok(MoveList { source, skipper, reading, whereabouts, error: None })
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
        let refusal = self.error.map_or_else(|| Ok(self.skipper.refusal()), Err)?;
        let second = second_list(&self.skipper, &self.reading.style, refusal.as_ref());
        if let Some(error) = second.or(refusal) {
            return Err(error);
        }
        let doubt = self.reading.doubt.or(self.skipper.doubt());
        Ok(Reading { skipped: self.skipper.skipped, doubt, ..self.reading })
    }

    #[inline]
    fn step(&mut self, Found { number, from, to, line }: Found) -> Step {
        let disk = number.map(|number| self.reading.numbering.disk(number));
        let from = from.unwrap_or_else(|| {
            let index = disk.unwrap_or(0).wrapping_sub(1) as usize;
            self.whereabouts.get_mut(index).map_or(Peg::A, |peg| std::mem::replace(peg, to))
        });
        let step = Step { disk, from, to, line: Some(line) };
        self.skipper.note_move(step, line);
        step
    }
}

impl<R: Read> Iterator for MoveList<R> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.error.is_some() {
            return None;
        }
        let found = match &mut self.source {
            Source::Words(scanner) => scanner.next_move(&mut |other| self.skipper.examine(other)),
            Source::Towers(reader) => reader.next_move(&mut |other| self.skipper.examine(other)),
        };
        let found = found.map_err(|error| self.error = Some(error)).ok()??;
        Some(self.step(found))
    }
}

fn style<R>(text: &Text<R>, options: &Options) -> Result<Style, Error> {
    if unreadable::is_binary(&text.buffer) {
        return Err(Error::NotText);
    }
    let style = match &options.pattern {
        Some(pattern) => Style::from_pattern(&text.buffer, pattern),
        None => Style::from_shape(&text.buffer),
    };
    let is_tower = |start: &Towers| Peg::ALL.iter().any(|&peg| start.all_on(peg));
    let may_be_solved = options.disks == Some(0)
        || options.to.is_some() && options.start.as_ref().is_some_and(is_tower);
    match style {
        Err(Error::NoMoves | Error::PatternNotFound) if text.has_ended && may_be_solved => {
            Ok(Style::default())
        }
        Err(_) if text.has_ended && text.buffer.trim().is_empty() => Err(Error::Empty),
        Err(Error::NoMoves | Error::PatternNotFound)
            if text.buffer.contains(char::REPLACEMENT_CHARACTER) =>
        {
            Err(Error::NotUtf8)
        }
        style => style,
    }
}

fn puzzle(options: &Options, pegs: &Pegs, drawn_disks: Option<u32>) -> Result<Puzzle, Error> {
    let peg = |option, name: &Option<String>| {
        name.as_ref().map(|name| pegs.given(option, name)).transpose()
    };
    let (from, to) = (peg("--from", &options.from)?, peg("--to", &options.to)?);
    match options.start.clone() {
        None if from.is_some() && from == to => Err(Error::BadOption(
            "--from and --to name the same peg; a tower has to go to a different one".into(),
        )),
        None => Ok(Puzzle::Tower { disks: options.disks.or(drawn_disks), from, to }),
        Some(start) if pegs.are_ordered => Ok(Puzzle::Position { start, to }),
        Some(_) => Err(Error::BadOption(format!(
            "--start cannot tell which of its pegs ({}) are A, B and C; \
             call them that, or 1, 2 and 3, or left, middle and right",
            pegs.listed()
        ))),
    }
}

/// The start of a list of destinations: what its title or towers say, or else the peg that the
/// first two moves do not go to.
fn start(text: &str, style: &Style, pegs: &Pegs) -> Peg {
    let has_move = |line| style.opening.iter().any(|found| found.line == line);
    let mut titles = (1..).zip(text.lines()).filter(|&(line, _)| !has_move(line));
    let stated = titles.find_map(|(_, title)| stated_start(title, &style.wordings, pegs));
    let destinations: Vec<Option<Peg>> =
        style.opening.iter().map(|found| pegs.get(style.name(found.to)?)).collect();
    let is_unvisited = |peg: &Peg| !destinations.iter().take(2).any(|&to| to == Some(*peg));
    // The next disk to move for the first time is the third, and it has to leave the start too.
    let stays_there = |peg: &Peg| pegs.are_ordered && destinations.get(3) == Some(&Some(*peg));
    let unvisited = Peg::ALL.into_iter().find(is_unvisited).filter(|peg| !stays_there(peg));
    // A single disk may have left its peg before the towers are drawn.
    let drawn = Drawn::of(text)
        .filter(|drawn| drawn.disks > 1 && (pegs.are_ordered || !drawn.labels.is_empty()));
    stated.or(drawn.and_then(|drawn| drawn.start(pegs))).or(unvisited).unwrap_or(Peg::A)
}
