//! How a list was read, told to the user so that a misreading shows.

use hanoi_core::Peg;
use hanoi_referee::{Judgement, Puzzle};
use hanoi_text::{plural, with_commas};

use crate::numbering::Numbering;
use crate::pegs::Pegs;
use crate::skip::Skipped;
use crate::style::Style;
use crate::wording::Part;

#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) style: Style,
    pub(crate) pegs: Pegs,
    pub(crate) numbering: Numbering,
    pub(crate) puzzle: Puzzle,
    pub(crate) skipped: Skipped,
    pub(crate) doubt: Option<&'static str>,
}

impl Reading {
    /// What the list calls pegs A, B and C.
    pub fn pegs(&self) -> [&str; 3] {
        self.pegs.names.each_ref().map(String::as_str)
    }

    /// Whether the names themselves say which peg is which, as `1 2 3` do and `red blue` do not.
    pub fn has_ordered_pegs(&self) -> bool {
        self.pegs.are_ordered
    }

    /// Whether the list calls its smallest disk 0, which its steps do not show.
    pub fn counts_from_zero(&self) -> bool {
        self.numbering == Numbering::FromZero
    }

    /// Whether the text could well mean other moves, so that no cause should be named.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt.is_some()
    }

    pub fn skipped_lines(&self) -> u64 {
        self.skipped.count
    }

    /// The pegs, the size, anything unusual, and the lines that were skipped.
    pub fn describe(&self, judgement: &Judgement) -> String {
        let mark = |is_given: bool| if is_given { "" } else { " (inferred)" };
        let disks = plural(judgement.disks(), "disk");
        let start = match self.puzzle {
            Puzzle::Position { .. } => format!("{disks} in the position given"),
            Puzzle::Tower { disks: size, from, .. } => {
                let peg = Peg::ALL.into_iter().find(|&peg| judgement.start.all_on(peg));
                let peg = self.pegs()[peg.map_or(0, Peg::index)];
                format!("{disks}{} starting on {peg}{}", mark(size.is_some()), mark(from.is_some()))
            }
        };
        let moves = plural(judgement.moves, "move");
        let mut lines =
            vec![format!("Read {moves} between pegs {}, with {start}.", self.pegs.listed())];
        lines.extend(self.notes());
        if let Some(doubt) = self.doubt.filter(|_| !judgement.verdict.is_solved()) {
            lines.push(format!(
                "This reading is in doubt: {doubt}. If it is wrong, give --pattern."
            ));
        }

        let Skipped { count, first, .. } = &self.skipped;
        lines.push(match *count {
            0 => "Skipped no lines.".to_string(),
            count if count as usize == first.len() => format!("Skipped {}:", plural(count, "line")),
            count => format!("Skipped {}, starting with:", plural(count, "line")),
        });
        lines.extend(
            first.iter().map(|(line, text)| format!("    line {}: {text}", with_commas(line))),
        );
        lines.join("\n")
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let place =
            |part: Part| self.style.wordings.first()?.parts.iter().position(|found| *found == part);
        let pegs = match (place(Part::From), place(Part::To)) {
            _ if self.style.towers.is_some() => {
                Some("Only the towers are given, so the moves were read from the towers.")
            }
            (None, Some(_)) => Some(
                "Only destinations are given, so each disk leaves the peg that it last went to.",
            ),
            (Some(from), Some(to)) if to < from => Some("Each move names its destination first."),
            _ => None,
        };
        let called = |number| {
            format!("The list calls its smallest disk {number} (inferred); here it is disk 1.")
        };
        let numbering = match self.numbering {
            Numbering::FromOne => None,
            Numbering::FromZero => Some(called(0)),
            Numbering::Downwards { smallest } => Some(called(smallest)),
        };
        let not_a_disk = (self.style.not_a_disk).map(|trend| {
            format!("A number that {trend} is not a disk's, so each move takes the top disk.")
        });
        [pegs.map(String::from), numbering, not_a_disk].into_iter().flatten()
    }
}
