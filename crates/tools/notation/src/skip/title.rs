//! The one rule for titles and totals.

use hanoi_core::Peg;
use hanoi_referee::Step;

use super::legend::is_legend;
use super::line::{Likeness, Line};
use super::suspects::Suspect;
use crate::cues::{is_title, names_one_disk, size_in};
use crate::pegs::Pegs;
use crate::wording::Wording;

/// With fewer moves than this, the wording could as well have been learnt from a title.
const CONVINCING: u64 = 3;

/// As much of a list as its title could speak of.
#[derive(Default)]
pub struct Outline {
    pub moves: u64,
    pub first: Option<Step>,
    pub last_line: u64,
    last_peg: Option<Peg>,
}

impl Outline {
    #[inline]
    pub fn push(&mut self, step: Step, line: u64) {
        self.first.get_or_insert(step);
        (self.last_peg, self.last_line) = (Some(step.to), line);
        self.moves += 1;
    }

    /// From the peg that the first move left to the one that the last move reached.
    pub fn journey(&self) -> [Peg; 2] {
        [self.first.map_or(Peg::A, |first| first.from), self.last_peg.unwrap_or(Peg::A)]
    }

    pub fn is_outside(&self, suspect: &Suspect) -> bool {
        [0, self.moves].contains(&suspect.moves_before)
    }

    /// The tallest tower that so many moves can shift.
    fn disks(&self) -> u32 {
        (self.moves + 1).ilog2().max(1)
    }
}

pub struct Rule<'a> {
    pub list: &'a Outline,
    pub wordings: &'a [Wording],
    pub pegs: &'a Pegs,
}

impl Rule<'_> {
    /// Whether `line`, which is the text of `suspect`, may be skipped.
    pub fn allows(&self, line: &Line, likeness: Likeness, suspect: &Suspect) -> bool {
        match likeness {
            _ if !self.list.is_outside(suspect) => false,
            Likeness::Worded | Likeness::Drawing => true,
            Likeness::Destination => size_in(&line.tokens) > Some(1),
            Likeness::Move | Likeness::Crowded => {
                is_legend(line) || self.states_journey(line, suspect)
            }
        }
    }

    fn states_journey(&self, line: &Line, suspect: &Suspect) -> bool {
        let Some(journey) = suspect.journey else { return false };
        let (list, is_above) = (self.list, suspect.moves_before == 0);
        let is_one_move = names_one_disk(&line.tokens);
        // A recursion makes an odd number of moves, so an even number may lack this one.
        let is_whole = journey == list.journey() && !is_one_move && list.moves % 2 == 1;
        if list.moves == 0 {
            true
        } else if is_above && (!line.has_words() || line.holds_move(self.wordings, self.pegs)) {
            is_whole
        } else if size_in(&line.tokens) > Some(list.disks()) {
            // It speaks of a taller tower, so it is none of these moves.
            true
        } else {
            // A total has words, unless it is the move and what we read was its title.
            (is_above || line.has_words() || list.moves == 1)
                && (is_whole || !is_one_move && self.was_meant(line, journey))
        }
    }

    /// A wrong list can start and end anywhere, but its title says where it was meant to.
    fn was_meant(&self, line: &Line, [start, _]: [Peg; 2]) -> bool {
        let speaks_of_tower = match size_in(&line.tokens) {
            Some(size) => size >= self.list.disks(),
            None => is_title(&line.tokens) && self.list.moves >= CONVINCING,
        };
        speaks_of_tower && [self.list.journey()[0], Peg::A].contains(&start)
    }
}
