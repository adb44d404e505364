//! The words and marks that we know.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::token::is_capital;

/// The most tokens between a word such as "from" and its peg.
pub const NEAR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    /// The word before the spare peg.
    Via,
    /// An arrow that points right, or a word for "from" that follows its peg.
    Arrow,
    BackArrow,
    Move,
    Disk,
    /// The plural, which a title uses and a move does not.
    Disks,
    /// A word for the puzzle as a whole.
    Puzzle,
    /// A word that explains how moves are written.
    Legend,
}

const WORDS: [(Cue, &str); 10] = [
    (
        Cue::From,
        "from frm form off leaves source src origin von vom aus de da del desde dal dalla du van fra från \
         z ze od tu từ dari с со из от з від από از من 从 從 由",
    ),
    (
        Cue::To,
        "to onto into on destination dest dst target nach zu zum zur auf à al alla hacia hasta \
         para vers sur naar til till na sang den đến ke на в к до σε به إلى 到 至",
    ),
    (Cue::Via, "using via through usando"),
    (Cue::Arrow, "> → ⇒ ⟶ ⟹ ⇨ ➔ ➜ ➝ ➞ ➡ ▶ ► » ↦ から 에서"),
    (Cue::BackArrow, "< ← ⇐ ⟵ ⬅ ◀"),
    (Cue::Move, "move moving moves moved step"),
    (
        Cue::Disk,
        "disk disc ring plate block piece disco disque scheibe schijf krążek dia đĩa диск кольцо \
         盘 盤 반 판",
    ),
    (
        Cue::Disks,
        "disks discs rings plates discos disques dischi scheiben schijven \
         диска дисков",
    ),
    (Cue::Puzzle, "hanoi hanoï solve solved solving solution goal puzzle"),
    (Cue::Legend, "means example format legend notation pegs rods poles shape"),
];

pub fn cue(token: &str) -> Option<Cue> {
    static CUES: LazyLock<HashMap<&str, Cue>> = LazyLock::new(|| {
        WORDS
            .iter()
            .flat_map(|&(cue, words)| words.split(' ').map(move |word| (word, cue)))
            .collect()
    });
    // The Polish for "from" is `z`, but `Z` is a peg.
    let cue = CUES.get(token.to_lowercase().as_str()).copied().filter(|_| !is_capital(token));
    // The Turkish for "from" ends the word after the peg.
    cue.or(token.ends_with("ndan").then_some(Cue::Arrow))
}

/// Whether `cue` can stand between the two pegs of a move.
pub fn is_link(cue: Option<Cue>) -> bool {
    matches!(cue, Some(Cue::To | Cue::Arrow | Cue::BackArrow))
}

/// Whether `cue` says which way a move goes.
pub fn is_direction(cue: Option<Cue>) -> bool {
    cue == Some(Cue::From) || is_link(cue)
}
