//! Keeps count of the lines that could be moves, to tell a trace or a drawing from a stray move.

use std::collections::BTreeMap;

use hanoi_core::Peg;
use hanoi_text::excerpt;

use super::line::Likeness;
use crate::error::Error;

/// The most kinds of suspect, and the most of each kind that can be titles.
const MOST: usize = 32;

/// Text that could be a move. Only the end of the list shows whether it may be skipped.
pub struct Suspect {
    pub line: u64,
    pub text: String,
    pub moves_before: u64,
    /// How many times it names a peg.
    pub mentions: usize,
    pub journey: Option<[Peg; 2]>,
}

impl Suspect {
    pub fn refusal(&self) -> Error {
        Error::Lookalike { line: self.line, text: excerpt(&self.text) }
    }
}

/// Lines are of one kind if they are alike, and open with the same word or are all beside a move.
#[derive(Default)]
pub struct Suspects(BTreeMap<(Likeness, Option<String>), Kind>);

#[derive(Default)]
struct Kind {
    first: Vec<Suspect>,
    count: u64,
    /// How many different places between moves they are in, and the last of those.
    places: u64,
    last_place: Option<u64>,
}

impl Suspects {
    /// Counts a line that comes after so many `moves`. It has no `opening` word if it is beside one.
    pub fn note(
        &mut self,
        likeness: Likeness,
        opening: Option<&str>,
        moves: u64,
        suspect: impl FnOnce() -> Suspect,
    ) -> Result<(), Error> {
        let is_beside_move = likeness == Likeness::Move && opening.is_none();
        let filed_as = if likeness == Likeness::Drawing || is_beside_move {
            Likeness::Crowded
        } else {
            likeness
        };
        let is_full = self.0.len() > MOST;
        if is_full && likeness == Likeness::Drawing {
            return Ok(());
        }
        let kind = self.0.entry((filed_as, opening.map(String::from))).or_default();
        kind.places += u64::from(kind.last_place.replace(moves) != Some(moves));
        if likeness == Likeness::Drawing {
            return Ok(());
        }
        kind.count += 1;
        if kind.first.len() <= MOST {
            kind.first.push(suspect());
        }
        if is_full { Err(kind.first[0].refusal()) } else { Ok(()) }
    }

    /// The lines that neither come with the moves nor are titles.
    pub fn unexplained(
        &self,
        moves: u64,
        is_title: impl Fn(Likeness, &Suspect) -> bool + Copy,
    ) -> impl Iterator<Item = &Suspect> {
        let strays =
            self.0.iter().filter(move |((likeness, _), kind)| !kind.is_usual(*likeness, moves));
        strays.flat_map(move |(&(likeness, _), kind)| {
            let are_few = kind.count <= MOST as u64;
            kind.first.iter().filter(move |suspect| !(are_few && is_title(likeness, suspect)))
        })
    }
}

impl Kind {
    /// Whether these lines are a trace or drawings all through the list.
    fn is_usual(&self, likeness: Likeness, moves: u64) -> bool {
        let Kind { count, places, .. } = *self;
        match likeness {
            // Beside a single move, a line that names many pegs is more likely the list itself.
            _ if moves == 1 && self.first.iter().any(|suspect| suspect.mentions > 3) => false,
            // Calls come before only every other move, and a bug can halve that.
            Likeness::Crowded => places > 1 && 4 * places >= moves,
            Likeness::Destination => places > 1 && places == moves && count.is_multiple_of(places),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether lines after these moves are explained, in a list of seven.
    fn are_explained(lines: &[(Likeness, u64)]) -> bool {
        let mut suspects = Suspects::default();
        for &(likeness, moves_before) in lines {
            let text = String::new();
            let suspect = || Suspect { line: 1, text, moves_before, mentions: 3, journey: None };
            suspects.note(likeness, Some("call"), moves_before, suspect).unwrap();
        }
        suspects.unexplained(7, |_, _| false).next().is_none()
    }

    #[test]
    fn a_trace_has_to_come_again_and_a_plain_move_never_may() {
        assert!(are_explained(&[0, 2, 4, 6].map(|moves| (Likeness::Crowded, moves))));
        assert!(!are_explained(&[(Likeness::Crowded, 2); 4]));
        assert!(!are_explained(&[0, 2, 4, 6].map(|moves| (Likeness::Move, moves))));
    }
}
