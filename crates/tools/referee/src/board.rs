//! The disks on any number of pegs, and their picture.

use hanoi_core::{Peg, Towers};

/// A taller peg shows only its bottom disk and its top ones.
const MOST_SHOWN: usize = 8;

/// The disks on each peg, bottom first. Pegs go by their index, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Vec<Vec<u32>>);

impl Board {
    /// `position` gives each disk's peg, largest disk first.
    pub fn new(pegs: usize, position: &[usize]) -> Board {
        let mut stacks = vec![Vec::new(); pegs];
        for (disk, &peg) in (1..=position.len() as u32).rev().zip(position) {
            stacks[peg].push(disk);
        }
        Board(stacks)
    }

    /// The same disks as `Towers`, if there are three pegs.
    pub fn towers(&self) -> Option<Towers> {
        let stacks: &[Vec<u32>; 3] = self.0.as_slice().try_into().ok()?;
        let mut position = vec![Peg::A; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in Peg::ALL.into_iter().zip(stacks) {
            stack.iter().for_each(|&disk| position[disk as usize - 1] = peg);
        }
        position.reverse();
        Some(Towers::from_position(&position))
    }

    /// Two lines of text: the disks over the pegs' names, with `caption` beside them.
    pub fn picture(&self, names: &[&str], caption: &str) -> String {
        let (mut disks, mut labels) = (String::new(), String::new());
        for (peg, name) in self.0.iter().zip(names) {
            let stack = stack(peg);
            let width = stack.len().max(name.chars().count());
            disks += &format!("{stack:^width$}   ");
            labels += &format!("{name:^width$}   ");
        }
        let disks = format!("{disks}     {caption}");
        format!("    {}\n    {}", disks.trim_end(), labels.trim_end())
    }
}

impl From<&Towers> for Board {
    fn from(towers: &Towers) -> Board {
        Board(Peg::ALL.map(|peg| towers.on(peg).to_vec()).into())
    }
}

/// [`Board::picture`] for three pegs.
pub fn picture(towers: &Towers, names: [&str; 3], caption: &str) -> String {
    Board::from(towers).picture(&names, caption)
}

fn stack(disks: &[u32]) -> String {
    let list = |disks: &[u32]| disks.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    if disks.len() <= MOST_SHOWN {
        format!("[{}]", list(disks))
    } else {
        format!("[{} ... {}]", disks[0], list(&disks[disks.len() - MOST_SHOWN / 2..]))
    }
}
