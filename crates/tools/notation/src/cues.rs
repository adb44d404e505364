//! The few words and marks that carry meaning.
//!
//! Shape alone reads most lists in any language. These settle very short lists, lists whose columns
//! do not vary, lists that name the destination first, and titles.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::pegs::is_role;
use crate::token::{Token, is_capital};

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
        "from frm form off source src origin von vom aus de da del desde dal dalla du van fra från \
         z ze od tu từ dari с со из от з від από از من 从 從 由",
    ),
    (
        Cue::To,
        "to onto into on destination dest dst target nach zu zum zur auf à al alla hacia hasta \
         para vers sur naar til till na sang den đến ke на в к до σε به إلى 到 至",
    ),
    (Cue::Via, "using via through usando"),
    (Cue::Arrow, "> → ⇒ ⟶ ⟹ ⇨ ➔ ➜ ➝ ➞ ➡ ▶ ► » ↦ rightarrow から 에서"),
    (Cue::BackArrow, "< ← ⇐ ⟵ ⬅ ◀"),
    (Cue::Move, "move moving moves moved step"),
    (
        Cue::Disk,
        "disk disc ring plate block piece disco disque scheibe schijf krążek dia đĩa диск кольцо \
         盘 盤 반 판",
    ),
    (
        Cue::Disks,
        "disks discs disk(s) disc(s) rings plates discos disques dischi scheiben schijven диска дисков",
    ),
    (Cue::Puzzle, "hanoi hanoï solve solved solving solution goal puzzle"),
    (Cue::Legend, "means example format legend notation pegs rods poles"),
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

/// The cue of each token in a line.
pub fn cues(line: &[Token]) -> Vec<Option<Cue>> {
    let is_shaft = |token: &Token| token.text.starts_with(['-', '=']);
    let has_brackets = line.iter().any(|token| token.text == "<");
    let means_it = |index: usize| {
        let mut after = line[index + 1..].iter().filter(|token| !token.is_one_of("\"'"));
        match (line[index].text, after.next(), after.next()) {
            // Without a shaft, `<` is a comparison or a bracket.
            ("<", next, _) => next.is_some_and(is_shaft),
            (">", ..) if follows_key(&line[..index]) || ends_prompt(line, index) => false,
            (">", ..) => !has_brackets || index > 0 && is_shaft(&line[index - 1]),
            // The Hungarian `a(z)` is no Polish "from".
            ("z", next, _) => next.is_some_and(Token::is_name),
            // A peg may be called `Using`.
            ("Using", ..) => !line[..index].last().is_some_and(|word| is_direction(cue(word.text))),
            (word, ..) if !is_role(word) => true,
            // A peg may be called `source`, so that word has to label something.
            (_, Some(mark), Some(value)) if mark.is_one_of(":=") => {
                value.is_name() || value.text == "<"
            }
            ("via", next, _) => next.is_some_and(|next| next.is_name() && !is_link(cue(next.text))),
            (_, next, _) => next.is_some_and(|next| is_capital(next.text)),
        }
    };
    (0..line.len()).map(|index| cue(line[index].text).filter(|_| means_it(index))).collect()
}

/// Whether the arrow after `before` only gives a key its value, as in `[from] => A`.
fn follows_key(before: &[Token]) -> bool {
    let key = before.iter().rfind(|token| !token.is_one_of("=]\"'"));
    before.last().is_some_and(|shaft| shaft.text == "=")
        && key.is_some_and(|key| ["from", "to"].contains(&key.text))
}

/// Whether the `>` at `index` is that of `C:\> ` or `irb(main)> `.
fn ends_prompt(line: &[Token], index: usize) -> bool {
    let mark = line[index];
    let is_stuck = |last: &Token| last.end() == mark.at && (last.is_name() || last.text == ")");
    line[..index].last().is_some_and(|last| is_stuck(last) && !is_capital(last.text))
        && line.get(index + 1).is_none_or(|next| next.at > mark.end())
}

/// Whether `cue` can stand between the two pegs of a move.
pub fn is_link(cue: Option<Cue>) -> bool {
    matches!(cue, Some(Cue::To | Cue::Arrow | Cue::BackArrow))
}

/// Whether `cue` says which way a move goes.
pub fn is_direction(cue: Option<Cue>) -> bool {
    cue == Some(Cue::From) || is_link(cue)
}

/// The size of the tower, if `line` gives one: `3 disks`, `n = 3` or `hanoi(3)`.
pub fn size_in(line: &[Token]) -> Option<u32> {
    line[size_at(line)?].text.parse().ok()
}

/// Which token gives the size of the tower.
pub fn size_at(line: &[Token]) -> Option<usize> {
    let is_size = |index: &usize| match line[..*index] {
        _ if !line[*index].is_number() => false,
        [.., name, minus] if name.text == "n" && minus.text == "-" => false,
        _ if line.get(index + 1).is_some_and(|next| cue(next.text) == Some(Cue::Disks)) => true,
        [.., name, mark] if mark.is_one_of("=") => {
            // After the prompt `n = `, a number is part of the first move.
            let next = line.get(index + 1);
            let ends_phrase = next.is_none_or(|next| next.is_one_of(":,)"))
                && !line.get(index + 2).is_some_and(Token::is_number);
            ["n", "N"].contains(&name.text) && (ends_phrase || name.end() + 1 == line[*index].at)
        }
        [.., name, mark] if mark.is_one_of("([") => cue(name.text) == Some(Cue::Puzzle),
        // Some languages call a function without brackets.
        [.., bracket, name] if bracket.text == "(" => cue(name.text) == Some(Cue::Puzzle),
        [.., name] => name.text == "hanoi",
        [] => false,
    };
    (0..line.len()).find(is_size)
}

/// Whether `line` speaks of the whole tower or of the puzzle. A prompt only asks for the `disks:`.
pub fn is_title(line: &[Token]) -> bool {
    let cues = cues(line);
    let speaks = |index: usize| match cues[index] {
        Some(Cue::Disks) => line.get(index + 1).is_some_and(Token::is_word),
        cue => matches!(cue, Some(Cue::Puzzle | Cue::Legend)),
    };
    size_in(line).is_some() || (0..line.len()).any(speaks)
}

/// Whether `line` moves several disks at once: `move n-1 disks from A to B`.
pub fn moves_tower(line: &[Token]) -> bool {
    let says_so = |two: &[Token]| {
        cue(two[0].text) == Some(Cue::Disks)
            && matches!(cue(two[1].text), Some(Cue::From | Cue::To))
    };
    // Straight after the verb, the plural is only a loose way to say one disk.
    line.windows(2).skip(2).any(says_so) && size_in(line) != Some(1) && !names_one_disk(line)
}

/// Whether `line` has `disk 3`, which a move says and a title does not.
pub fn names_one_disk(line: &[Token]) -> bool {
    let names: Vec<&Token> = line.iter().filter(|token| token.is_name()).collect();
    names.windows(2).any(|two| two[1].is_number() && cue(two[0].text) == Some(Cue::Disk))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::tokens;

    #[test]
    fn a_size_is_told_from_a_range_and_from_one_disk() {
        let size = |text| size_in(&tokens(text).collect::<Vec<_>>());
        assert_eq!(["For 3 disks:", "n = 4", "hanoi(5)"].map(size), [3, 4, 5].map(Some));
        assert_eq!(["Disks (1-9)?", "Move 1 disk", "disk=2"].map(size), [None; 3]);
    }
}
