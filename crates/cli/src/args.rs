//! Values that several commands take.

use hanoi_core::{Peg, Towers};
pub use hanoi_text::parse_count as disks;

/// A position, as `--start` takes it: each disk's peg, largest disk first.
pub fn position(text: &str) -> Result<Towers, String> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let peg = |letter: char| match letter.to_ascii_uppercase() {
        'A' => Ok(Peg::A),
        'B' => Ok(Peg::B),
        'C' => Ok(Peg::C),
        _ => Err(format!(
            "{letter:?} in the position is not a peg; give A, B or C for each disk, \
             largest disk first, as in AAC"
        )),
    };
    Ok(Towers::from_position(&letters.map(peg).collect::<Result<Vec<Peg>, String>>()?))
}
