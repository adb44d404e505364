//! Stage 5: decides what may be skipped.
//!
//! Text that could be a move is skipped in only two cases:
//!
//! - it stands outside the list, and is a legend or states the whole journey;
//! - it is no plain move, and its like comes again all through the list, as a trace does.

mod first;
mod line;
mod runs;
mod slips;

use hanoi_core::Peg;
use hanoi_text::excerpt;

use crate::cues::Cue;
use crate::error::Error;
use crate::pegs::Pegs;
use crate::scan::Other;
use crate::stacks;
use crate::token::tokens;
use crate::wording::{Layout, Wording};
pub use first::first_move;
pub use line::stated_start;
use line::{Likeness, Line};
use runs::Runs;

/// How many skipped lines are quoted.
const QUOTED: usize = 3;
/// With fewer moves than this, the wording could as well have been learnt from a title.
const CONVINCING: u64 = 3;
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
    size: Option<u32>,
    is_legend: bool,
    has_words: bool,
    names_one_disk: bool,
    speaks_of_puzzle: bool,
    holds_move: bool,
}

/// Suspects that are alike, and open with the same word or are all beside a move.
struct Kind {
    likeness: Likeness,
    opening: Option<String>,
    first: Vec<Suspect>,
    count: u64,
    /// How many different places between moves they are in, and the last of those.
    places: (u64, u64),
}

pub struct Skipper {
    wordings: Vec<Wording>,
    pegs: Pegs,
    /// Whether the user has said what a move looks like, so that nothing else can be one.
    has_pattern: bool,
    has_stacks: bool,
    pub skipped: Skipped,
    /// The lines above the list, and those since its last move.
    pub outside: [Vec<Kept>; 2],
    kinds: Vec<Kind>,
    /// Since the last move: a peg named alone after "from", and the last line to name any peg.
    open_source: Option<Peg>,
    open_line: Option<u64>,
    has_prompt: bool,
    runs: Runs,
    is_after_text: bool,
    moves: u64,
    /// The pegs and the line of the first move, and of the last.
    first: ([Peg; 2], u64),
    last: ([Peg; 2], u64),
}

impl Skipper {
    pub fn new(wordings: &[Wording], pegs: &Pegs, has_pattern: bool, has_stacks: bool) -> Skipper {
        Skipper {
            wordings: wordings.to_vec(),
            pegs: pegs.clone(),
            has_pattern,
            has_stacks,
            skipped: Skipped::default(),
            outside: Default::default(),
            kinds: Vec::new(),
            open_source: None,
            open_line: None,
            has_prompt: false,
            runs: Runs::default(),
            is_after_text: false,
            moves: 0,
            first: ([Peg::A; 2], 0),
            last: ([Peg::A; 2], 0),
        }
    }

    #[inline]
    pub fn note_move(&mut self, from: Peg, to: Peg, line: u64) {
        let is_set_apart = line > self.last.1 + u64::from(!self.is_after_text);
        self.runs.note_move([from, to], line, is_set_apart);
        if self.moves == 0 {
            self.first = ([from, to], line);
        }
        if self.is_after_text {
            self.outside[1].clear();
            (self.open_source, self.open_line, self.is_after_text) = (None, None, false);
        }
        self.last = ([from, to], line);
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
        let all = tokens(other.text).collect();
        let all = if self.has_stacks { stacks::fold(all) } else { all };
        let line = Line::new(other.text, all, &self.wordings, &self.pegs);
        let (mut likeness, mut journey) = (line.likeness(&self.wordings), line.journey());
        // A move can also lie across two lines, or across two pieces of a very long one.
        if line.names_a_peg() && !matches!(likeness, Some(Likeness::Move | Likeness::Crowded)) {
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
        let suspect = || Suspect {
            line: other.line,
            text: excerpt(other.text),
            moves_before: self.moves,
            journey,
            size: line.size(),
            is_legend: line.is_legend(),
            has_words: line.has_words(),
            names_one_disk: line.names_one_disk(),
            speaks_of_puzzle: line.speaks_of_puzzle(),
            holds_move: line.holds_move(&self.wordings, &self.pegs),
        };
        let known =
            self.kinds.iter().position(|kind| kind.likeness == likeness && kind.opening == opening);
        let index = known.unwrap_or_else(|| {
            let places = (0, u64::MAX);
            self.kinds.push(Kind { likeness, opening, first: Vec::new(), count: 0, places });
            self.kinds.len() - 1
        });
        let kind = &mut self.kinds[index];
        kind.count += 1;
        kind.places = (kind.places.0 + u64::from(kind.places.1 != self.moves), self.moves);
        if kind.first.len() <= MOST_SUSPECTS {
            kind.first.push(suspect());
        }
        if index == MOST_SUSPECTS { Err(self.kinds[index].first[0].refusal()) } else { Ok(true) }
    }

    /// At the end of the text: why it cannot be read as one list, if it cannot.
    pub fn refusal(&self) -> Option<Error> {
        let is_unsafe = |kind: &Kind, index: usize| {
            index == MOST_SUSPECTS || !self.is_title(kind.likeness, &kind.first[index])
        };
        let kinds = self.kinds.iter().filter(|kind| !self.comes_with_the_moves(kind));
        let firsts = kinds.flat_map(|kind| {
            (0..kind.first.len())
                .filter(move |&index| is_unsafe(kind, index))
                .map(|index| &kind.first[index])
        });
        let several = self.runs.second_list().filter(|_| !self.has_pattern);
        let several = several.map(|line| Error::SeveralLists { line, differ: false });
        several.or(firsts
            .min_by_key(|suspect| (self.is_outside(suspect), suspect.line))
            .map(Suspect::refusal))
    }

    /// Whether a kind is a trace or a drawing, which the program prints all through the list.
    fn comes_with_the_moves(&self, kind: &Kind) -> bool {
        let places = kind.places.0;
        match kind.likeness {
            Likeness::Crowded => places > 1 && 4 * places >= self.moves,
            Likeness::Destination => {
                places > 1 && places == self.moves && kind.count.is_multiple_of(places)
            }
            Likeness::Move | Likeness::Worded => false,
        }
    }

    /// The one rule for titles and totals.
    fn is_title(&self, likeness: Likeness, suspect: &Suspect) -> bool {
        let is_above = suspect.moves_before == 0;
        self.is_outside(suspect)
            && match likeness {
                Likeness::Worded => true,
                Likeness::Destination => suspect.size > Some(1),
                // A recursion makes an odd number of moves, so an even number may lack its first.
                _ if is_above && suspect.holds_move && self.moves > 0 && !suspect.is_legend => {
                    self.moves % 2 == 1
                        && suspect.journey == Some(self.journey())
                        && !suspect.names_one_disk
                }
                _ => {
                    suspect.is_legend
                        || (is_above || suspect.has_words) && self.states_journey(suspect)
                }
            }
    }

    fn is_outside(&self, suspect: &Suspect) -> bool {
        [0, self.moves].contains(&suspect.moves_before)
    }

    fn states_journey(&self, suspect: &Suspect) -> bool {
        let Some(journey) = suspect.journey else { return false };
        let disks = (self.moves + 1).ilog2().max(1);
        let speaks_of_tower =
            suspect.speaks_of_puzzle && suspect.size.is_none_or(|size| size >= disks);
        // A wrong list can start and end anywhere, but its title says where it was meant to.
        let is_meant = if self.runs.may_be_shortest() {
            self.moves >= CONVINCING
                && speaks_of_tower
                && [self.journey()[0], Peg::A].contains(&journey[0])
        } else {
            let could_be_meant = !self.pegs.are_ordered || journey == [Peg::A, Peg::C];
            speaks_of_tower || suspect.moves_before == 0 && suspect.has_words && could_be_meant
        };
        let is_about_taller_tower = suspect.size > Some(disks);
        is_about_taller_tower
            || self.moves == 0
            || !suspect.names_one_disk && (journey == self.journey() || is_meant)
    }

    /// From the peg that the first move left to the one that the last move reached.
    fn journey(&self) -> [Peg; 2] {
        [self.first.0[0], self.last.0[1]]
    }

    pub fn first_line(&self) -> u64 {
        self.first.1
    }

    /// Why a title may have been read as a move, if it may.
    pub fn doubt(&self) -> Option<&'static str> {
        let is_doubtful =
            self.has_prompt && self.moves.is_multiple_of(2) && self.first.0 == self.journey();
        is_doubtful.then_some("its first move follows other text, and could be part of a title")
    }
}

impl Suspect {
    fn refusal(&self) -> Error {
        Error::Lookalike { line: self.line, text: self.text.clone() }
    }
}
