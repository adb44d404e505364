//! Whether a line speaks of one disk or of the whole tower.

use super::context::cues;
use super::words::{Cue, cue};
use crate::token::Token;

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
        _ => false,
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
