//! Stage 5: decides what may be skipped.
//!
//! Text that could be a move is skipped in only two cases:
//!
//! - it stands outside the list, and is a legend or states the whole journey;
//! - it is no plain move, and its like comes again all through the list, as a trace does.

mod line;
mod runs;
mod slips;

use std::collections::BTreeMap;

use hanoi_core::Peg;
use hanoi_referee::{Puzzle, Step, Verdict, judge};
use hanoi_text::excerpt;

use crate::cues::{Cue, is_title, size_in};
use crate::error::Error;
use crate::pegs::Pegs;
use crate::scan::Other;
use crate::stacks;
use crate::token::tokens;
use crate::wording::{Layout, Wording};
pub use line::stated_start;
use line::{Likeness, Line};
use runs::Runs;

/// How many skipped lines are quoted.
const QUOTED: usize = 3;
/// With fewer moves than this, the wording could as well have been learnt from a title.
const CONVINCING: u64 = 3;
/// How many of the first moves are kept.
const OPENING: usize = 255;
/// The most kinds of suspect, and the most of each kind that can be titles.
const MOST_SUSPECTS: usize = 32;
/// How many lines on each side of the list are kept, and how long each may be.
const MOST_KEPT: (usize, usize) = (255, 8192);

/// The lines that hold no move.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: u64,
    pub first: Vec<(u64, String)>,
    last: u64,
}

/// A line above or below the list, which may be part of a second one.
pub struct Kept {
    pub line: u64,
    pub text: String,
    pub is_suspect: bool,
}

/// Text that could be a move. Only the end of the list shows whether it may be skipped.
struct Suspect {
    line: u64,
    text: String,
    moves_before: u64,
    journey: Option<[Peg; 2]>,
}

/// Suspects that are alike, and open with the same word or are all beside a move.
#[derive(Default)]
struct Kind {
    first: Vec<Suspect>,
    count: u64,
    /// How many different places between moves they are in, and the last of those.
    places: u64,
    last_place: Option<u64>,
}

#[derive(Default)]
pub struct Skipper {
    wordings: Vec<Wording>,
    pegs: Pegs,

    /// Whether the user has said what a move looks like, so that nothing else can be one.
    has_pattern: bool,
    has_stacks: bool,
    pub skipped: Skipped,
    /// The lines above the list, and those since its last move.
    pub outside: [Vec<Kept>; 2],
    kinds: BTreeMap<(Likeness, Option<String>), Kind>,
    /// Since the last move: a peg named alone after "from", and the last line to name any peg.
    open_source: Option<Peg>,
    open_line: Option<u64>,
    has_prompt: bool,
    runs: Runs,
    is_after_text: bool,
    moves: u64,
    opening: Vec<Step>,
    /// The destination and the line of the last move.
    last: (Option<Peg>, u64),
}

impl Skipper {
    pub fn new(wordings: &[Wording], pegs: &Pegs, text: &str, has_pattern: bool) -> Self {
        let (wordings, pegs, has_stacks) =
            (wordings.to_vec(), pegs.clone(), stacks::are_drawn(text));
        Skipper { wordings, pegs, has_pattern, has_stacks, ..Skipper::default() }
    }

    #[inline]
    pub fn note_move(&mut self, step: Step, line: u64) {
        let is_set_apart = line > self.last.1 + u64::from(!self.is_after_text);
        self.runs.note_move(step.from, line, is_set_apart);
        if self.opening.len() < OPENING {
            self.opening.push(step);
        }
        if self.is_after_text {
            self.outside[1].clear();
            (self.open_source, self.open_line, self.is_after_text) = (None, None, false);
        }
        self.last = (Some(step.to), line);
        self.moves += 1;
    }

    /// Takes the text that is not a move. A move that has gone wrong is refused at once.
    pub fn examine(&mut self, other: Other) -> Result<(), Error> {
        let Other { text, line, is_beside_move } = other;
        // Towers beside each move are most of such a text, and cannot name a peg that is a word.
        let is_wordless =
            || text.is_ascii() && !text.bytes().any(|byte| byte.is_ascii_alphabetic());
        if is_beside_move && self.pegs.names[0].starts_with(char::is_alphabetic) && is_wordless() {
            return Ok(());
        }
        // Without words, a drawing beside a move can have the very shape of one.
        let may_slip = |wording: &&Wording| {
            !is_beside_move || wording.layout == Layout::Inline || !wording.is_wordless()
        };
        let has_slip = |wording| slips::has_slip(text, wording, &self.pegs, self.moves == 0);
        if self.wordings.iter().filter(may_slip).any(has_slip) {
            return Err(Error::BadMove { line, text: excerpt(text), pegs: self.pegs.listed() });
        }
        self.is_after_text = true;
        self.has_prompt |= self.moves == 0 && is_beside_move;
        let is_suspect = !self.has_pattern && self.suspect(other)?;
        if !is_beside_move && self.skipped.last != line {
            self.skipped.last = line;
            self.skipped.count += 1;
            if self.skipped.first.len() < QUOTED {
                self.skipped.first.push((line, excerpt(text)));
            }
            let side = &mut self.outside[usize::from(self.moves > 0)];
            if side.len() < MOST_KEPT.0 && !self.has_pattern {
                let text = text.chars().take(MOST_KEPT.1).collect();
                side.push(Kept { line, text, is_suspect });
            }
        }
        Ok(())
    }

    /// Notes `other` if it could be a move, and says whether it could.
    fn suspect(&mut self, other: Other) -> Result<bool, Error> {
        let line = self.line(other.text);
        let (mut likeness, mut journey) = (line.likeness(&self.wordings), line.journey());
        // A move can also lie across two lines, or across two pieces of a very long one.
        if line.mentions.len() == 1 {
            if let Some((from, to)) = self.open_source.zip(line.marked(Cue::To)) {
                (likeness, journey) = (Some(Likeness::Move), Some([from, to]));
            } else if self.open_line == Some(other.line) {
                (likeness, journey) = (Some(Likeness::Move), None);
            }
            self.open_source =
                line.marked(Cue::From).or(self.open_source.filter(|_| likeness.is_none()));
            self.open_line = Some(other.line);
        }
        let Some(likeness) = likeness else { return Ok(false) };

        let is_periodic = self.wordings.iter().any(Wording::is_periodic);
        let opening = (!other.is_beside_move || is_periodic).then(|| line.opening().to_string());
        let is_second_move = opening.is_none() && likeness == Likeness::Move;
        let likeness = if is_second_move { Likeness::Crowded } else { likeness };
        let is_one_too_many = self.kinds.len() > MOST_SUSPECTS;
        let kind = self.kinds.entry((likeness, opening)).or_default();
        kind.count += 1;
        kind.places += u64::from(kind.last_place.replace(self.moves) != Some(self.moves));
        if kind.first.len() <= MOST_SUSPECTS {
            let text = other.text.chars().take(MOST_KEPT.1).collect();
            kind.first.push(Suspect { line: other.line, text, moves_before: self.moves, journey });
        }
        if is_one_too_many { Err(kind.first[0].refusal()) } else { Ok(true) }
    }

    /// At the end of the text: why it cannot be read as one list, if it cannot.
    pub fn refusal(&self, puzzle: &Puzzle) -> Option<Error> {
        if let Some(line) = self.runs.second_list().filter(|_| !self.has_pattern) {
            return Some(Error::SeveralLists { line, differ: false });
        }
        let mut unsafe_lines = Vec::new();
        for (&(likeness, _), kind) in &self.kinds {
            let is_title = |suspect| {
                kind.count <= MOST_SUSPECTS as u64 && self.is_title(likeness, suspect, puzzle)
            };
            if !self.comes_with_the_moves(likeness, kind) {
                unsafe_lines.extend(kind.first.iter().filter(|&suspect| !is_title(suspect)));
            }
        }
        unsafe_lines.sort_by_key(|suspect| (self.is_outside(suspect), suspect.line));
        Some(unsafe_lines.first()?.refusal())
    }

    /// Whether a kind is a trace or a drawing, which the program prints all through the list.
    fn comes_with_the_moves(&self, likeness: Likeness, kind: &Kind) -> bool {
        let places = kind.places;
        match likeness {
            Likeness::Crowded => places > 1 && 4 * places >= self.moves,
            Likeness::Destination => {
                places > 1 && places == self.moves && kind.count.is_multiple_of(places)
            }
            Likeness::Move | Likeness::Worded => false,
        }
    }

    /// The one rule for titles and totals.
    fn is_title(&self, likeness: Likeness, suspect: &Suspect, puzzle: &Puzzle) -> bool {
        let (line, is_above) = (self.line(&suspect.text), suspect.moves_before == 0);
        let (size, disks) = (size_in(&line.tokens), (self.moves + 1).ilog2().max(1));
        let speaks_of_tower = is_title(&line.tokens) && size.is_none_or(|size| size >= disks);
        let is_long = self.moves >= CONVINCING;
        // A wrong list can start and end anywhere, but its title says where it was meant to.
        let is_meant = |journey: [Peg; 2]| {
            let is_usual = !self.pegs.are_ordered || journey == [Peg::A, Peg::C];
            let could_be = speaks_of_tower || line.has_words() && is_usual && (is_above || is_long);
            speaks_of_tower && is_long && [self.journey()[0], Peg::A].contains(&journey[0])
                || could_be && self.fails_anyway(puzzle, journey, is_above)
        };
        let journey = suspect.journey.filter(|_| !line.names_one_disk());
        let is_whole = journey == Some(self.journey());
        match likeness {
            _ if !self.is_outside(suspect) => false,
            Likeness::Worded => true,
            Likeness::Destination => size > Some(1),
            _ if line.is_legend() || self.moves == 0 && suspect.journey.is_some() => true,
            // A recursion makes an odd number of moves, so an even number may lack its first.
            _ if is_above && (!line.has_words() || line.holds_move(&self.wordings, &self.pegs)) => {
                is_whole && self.moves % 2 == 1
            }
            _ if size > Some(disks) && suspect.journey.is_some() => true,
            _ => (is_above || line.has_words()) && (is_whole || journey.is_some_and(is_meant)),
        }
    }

    fn line<'a>(&self, text: &'a str) -> Line<'a> {
        let all = tokens(text).collect();
        let all = if self.has_stacks { stacks::fold(all) } else { all };
        Line::new(text, all, &self.wordings, &self.pegs)
    }

    fn is_outside(&self, suspect: &Suspect) -> bool {
        [0, self.moves].contains(&suspect.moves_before)
    }

    /// Whether the list is wrong, and a line's `journey` is not just the move that it lacks.
    fn fails_anyway(&self, puzzle: &Puzzle, [from, to]: [Peg; 2], is_above: bool) -> bool {
        let (mut longer, step) = (self.opening.clone(), Step { disk: None, from, to, line: None });
        longer.insert(if is_above { 0 } else { longer.len() }, step);
        let [alone, longer] = [self.opening.clone(), longer].map(|all| judge(puzzle, all).verdict);
        let is_cut_short = alone == Verdict::Unfinished && self.opening.len() == OPENING;
        !(alone.is_solved() || is_cut_short || longer == Verdict::Optimal)
    }

    /// From the peg that the first move left to the one that the last move reached.
    fn journey(&self) -> [Peg; 2] {
        [self.opening.first().map_or(Peg::A, |first| first.from), self.last.0.unwrap_or(Peg::A)]
    }

    pub fn first_line(&self) -> u64 {
        self.opening.first().and_then(|first| first.line).unwrap_or(0)
    }

    /// Why a title may have been read as a move, if it may.
    pub fn doubt(&self) -> Option<&'static str> {
        let is_doubtful = self.has_prompt
            && self.moves.is_multiple_of(2)
            && self.opening.first().is_some_and(|first| Some(first.to) == self.last.0);
        is_doubtful.then_some("its first move follows other text, and could be part of a title")
    }
}

impl Suspect {
    fn refusal(&self) -> Error {
        Error::Lookalike { line: self.line, text: excerpt(&self.text) }
    }
}
