//! The towers as two lines of text.

use hanoi_core::{Peg, Towers};

/// A taller peg shows only its bottom disk and its top ones.
const MOST_SHOWN: usize = 8;

/// The disks on each peg, bottom first, over the pegs' names, with `caption` beside them.
pub fn picture(towers: &Towers, names: [&str; 3], caption: &str) -> String {
    let (mut disks, mut labels) = (String::new(), String::new());
    for (peg, name) in Peg::ALL.into_iter().zip(names) {
        let stack = stack(towers.on(peg));
        let width = stack.len().max(name.chars().count());
        disks += &format!("{stack:^width$}   ");
        labels += &format!("{name:^width$}   ");
    }
    let disks = format!("{disks}     {caption}");
    format!("    {}\n    {}", disks.trim_end(), labels.trim_end())
}

fn stack(disks: &[u32]) -> String {
    let list = |disks: &[u32]| disks.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    if disks.len() <= MOST_SHOWN {
        format!("[{}]", list(disks))
    } else {
        format!("[{} ... {}]", disks[0], list(&disks[disks.len() - MOST_SHOWN / 2..]))
    }
}
