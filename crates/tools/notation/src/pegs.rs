//! Which of a list's names means which peg.

use hanoi_core::Peg;
use hanoi_text::printable;

use crate::error::Error;
use crate::token::{same, tokens};

/// Names that come in a known order, from left to right.
const FAMILIES: [[&str; 3]; 8] = [
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["left", "middle", "right"],
    ["left", "mid", "right"],
    ["left", "centre", "right"],
    ["left", "center", "right"],
];
/// Names that tell a peg's role instead of its place.
const ROLES: &str = "source src start origin destination dest dst target goal end \
                     auxiliary aux spare helper temp tmp via middle mid";
/// Stands for a peg that a short list never names.
const UNNAMED: &str = "(unnamed)";

#[derive(Clone, Debug, Default)]
pub struct Pegs {
    /// What the list calls A, B and C.
    pub names: [String; 3],
    /// Whether the names themselves say which peg is which.
    pub are_ordered: bool,
}

/// Whether all the names come from one of the sets that programs usually take.
pub fn belong_together(names: &[&str]) -> bool {
    let holds = |set: &[&str]| names.iter().all(|name| set.iter().any(|usual| same(usual, name)));
    FAMILIES.iter().any(|family| holds(family)) || names.iter().all(|name| is_role(name))
}

pub fn is_usual_name(name: &str) -> bool {
    belong_together(&[name])
}

pub fn is_role(name: &str) -> bool {
    ROLES.split(' ').any(|role| same(role, name))
}

impl Pegs {
    /// Places up to three `seen` names, given as start, spare and goal if that is known. The names
    /// that the user `gave` help to fill in any that the list has no need of.
    pub fn new(seen: &[String], gave: &[&str]) -> Pegs {
        let place = |family: &[&str], name: &str| family.iter().position(|known| same(known, name));
        let holds_seen =
            |family: &&[&str; 3]| seen.iter().all(|name| place(*family, name).is_some());
        let mut families = FAMILIES.iter().filter(holds_seen);
        let holds_given =
            |family: &&[&str; 3]| gave.iter().all(|name| place(*family, name).is_some());
        if let Some(family) = families.clone().find(holds_given).or_else(|| families.next()) {
            let is_lower = seen.iter().any(|name| name.chars().all(char::is_lowercase));
            let names = family.map(|usual| match seen.iter().find(|name| same(name, usual)) {
                Some(name) => name.clone(),
                None if is_lower => usual.to_lowercase(),
                None => usual.to_string(),
            });
            return Pegs { names, are_ordered: true };
        }
        let mut names = seen.to_vec();
        let mut unseen = gave.iter().filter(|given| find(seen, given).is_none());
        while names.len() < 3 {
            names.insert(names.len().min(1), unseen.next().unwrap_or(&UNNAMED).to_string());
        }
        Pegs { names: [0, 1, 2].map(|index| names[index].clone()), are_ordered: false }
    }

    /// The peg with exactly this name, in either case.
    #[inline]
    pub fn get(&self, name: &str) -> Option<Peg> {
        self.names.iter().position(|known| same(known, name)).map(|index| Peg::ALL[index])
    }

    /// The peg that the user means by `name`, the value of `option`.
    pub fn given(&self, option: &str, name: &str) -> Result<Peg, Error> {
        find(&self.names, name).map(|index| Peg::ALL[index]).ok_or_else(|| {
            let (name, pegs) = (printable(name), self.listed());
            Error::BadOption(format!("{option} {name} is not one of its pegs; choose from {pegs}"))
        })
    }

    pub fn listed(&self) -> String {
        printable(&self.names.join(", "))
    }
}

/// Only the part of a name that varies is learnt, so the user's `T3` and `Red Post` have to find
/// `3` and `Red`.
fn find(names: &[String], given: &str) -> Option<usize> {
    let given = given.trim().to_lowercase();
    let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let is_inside = |index: &usize| tokens(&given).any(|token| token.text == names[*index]);
    match (0..names.len()).filter(is_inside).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        _ => names.iter().position(|name| *name == given),
    }
}
