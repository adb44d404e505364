//! Stage 5: decides what may be skipped.
//!
//! `mentions` finds the pegs in a line, and `line` says whether it could be a move. If it could,
//! it is skipped in only two cases:
//!
//! - `title`: it stands outside the list, and is a legend or states the whole journey;
//! - `suspects`: it is no plain move, and its like comes all through the list, as a trace does.

mod legend;
mod line;
mod mentions;
mod runs;
mod slips;
mod suspects;
mod title;

use hanoi_core::Peg;
use hanoi_referee::Step;
use hanoi_text::excerpt;

use crate::cues::Cue;
use crate::error::Error;
use crate::pegs::Pegs;
use crate::scan::Other;
use crate::stacks;
use crate::token::tokens;
use crate::wording::{Layout, Wording};
pub use line::stated_start;
use line::{Likeness, Line};
use runs::Runs;
use suspects::{Suspect, Suspects};
use title::Outline;

/// How many skipped lines are quoted.
const QUOTED: usize = 3;
/// How many lines on each side of the list are kept, and how many characters of each.
const KEPT_LINES: usize = 255;
const KEPT_LENGTH: usize = 8192;

/// The lines that hold no move.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: u64,
    pub first: Vec<(u64, String)>,
    last: u64,
}

#[derive(Default)]
pub struct Skipper {
    wordings: Vec<Wording>,
    pub pegs: Pegs,
    /// Whether the user has said what a move looks like, so that nothing else can be one.
    has_pattern: bool,
    has_stacks: bool,

    pub skipped: Skipped,
    /// The lines above the list, and those since its last move. They may hold a second list.
    pub outside: [Vec<(u64, String)>; 2],
    suspects: Suspects,
    list: Outline,
    runs: Runs,
    has_prompt: bool,

    /// Since the last move: whether there was other text, a peg named alone after "from", and the
    /// last line to name just one peg.
    is_after_text: bool,
    open_source: Option<Peg>,
    open_line: Option<u64>,
}

impl Skipper {
    pub fn new(wordings: &[Wording], pegs: &Pegs, text: &str, has_pattern: bool) -> Self {
        let (wordings, pegs, has_stacks) =
            (wordings.to_vec(), pegs.clone(), stacks::are_drawn(text));
        Skipper { wordings, pegs, has_pattern, has_stacks, ..Skipper::default() }
    }

    #[inline]
    pub fn note_move(&mut self, step: Step, line: u64) {
        let is_set_apart = line > self.list.last_line + u64::from(!self.is_after_text);
        self.runs.note_move(step.from, line, is_set_apart);
        self.list.push(step, line);
        if self.is_after_text {
            self.outside[1].clear();
            (self.open_source, self.open_line, self.is_after_text) = (None, None, false);
        }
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
        let is_above = self.list.moves == 0;
        let has_slip = |wording| slips::has_slip(text, wording, &self.pegs, is_above);
        if self.wordings.iter().filter(may_slip).any(has_slip) {
            return Err(Error::BadMove { line, text: excerpt(text), pegs: self.pegs.listed() });
        }
        self.is_after_text = true;
        self.has_prompt |= is_above && is_beside_move;
        if !self.has_pattern {
            self.suspect(other)?;
        }
        if !is_beside_move && self.skipped.last != line {
            self.keep(text, line);
        }
        Ok(())
    }

    fn keep(&mut self, text: &str, line: u64) {
        self.skipped.last = line;
        self.skipped.count += 1;
        if self.skipped.first.len() < QUOTED {
            self.skipped.first.push((line, excerpt(text)));
        }
        let side = &mut self.outside[usize::from(self.list.moves > 0)];
        if side.len() < KEPT_LINES && !self.has_pattern {
            side.push((line, text.chars().take(KEPT_LENGTH).collect()));
        }
    }

    /// Notes `other` if it could be a move.
    fn suspect(&mut self, other: Other) -> Result<(), Error> {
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
        let Some(likeness) = likeness else { return Ok(()) };

        let is_periodic = self.wordings.iter().any(Wording::is_periodic);
        let opening = (!other.is_beside_move || is_periodic).then(|| line.opening());
        let suspect = || Suspect {
            line: other.line,
            text: other.text.chars().take(KEPT_LENGTH).collect(),
            moves_before: self.list.moves,
            mentions: line.mentions.len(),
            journey,
        };
        self.suspects.note(likeness, opening, self.list.moves, suspect)
    }

    /// At the end of the text: why it cannot be read as one list, if it cannot.
    pub fn refusal(&self) -> Option<Error> {
        if let Some(line) = self.runs.second_list().filter(|_| !self.has_pattern) {
            return Some(Error::SeveralLists { line, differ: false });
        }
        let Skipper { list, wordings, pegs, .. } = self;
        let rule = title::Rule { list, wordings, pegs };
        let is_title =
            |likeness, suspect: &Suspect| rule.allows(&self.line(&suspect.text), likeness, suspect);
        // A line among the moves is the surest sign of what is wrong.
        let unexplained = self.suspects.unexplained(list.moves, is_title);
        let first = unexplained.min_by_key(|suspect| (list.is_outside(suspect), suspect.line));
        first.map(Suspect::refusal)
    }

    fn line<'a>(&self, text: &'a str) -> Line<'a> {
        let all = tokens(text).collect();
        let all = if self.has_stacks { stacks::fold(all) } else { all };
        Line::new(text, all, &self.wordings, &self.pegs)
    }

    /// Why a title may have been read as a move, if it may.
    pub fn doubt(&self) -> Option<&'static str> {
        let is_doubtful = self.has_prompt
            && self.list.moves.is_multiple_of(2)
            && self.list.first.is_some_and(|first| first.to == self.list.journey()[1]);
        is_doubtful.then_some("its first move follows other text, and could be part of a title")
    }
}
