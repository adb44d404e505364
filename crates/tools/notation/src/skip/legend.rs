//! Lines that name pegs only to explain something.

use hanoi_core::Peg;

use super::line::Line;
use super::mentions::{Mention, first_argument};
use crate::cues::{Cue, is_link, moves_tower, names_one_disk, size_in};
use crate::pegs::is_role;

/// Whether `line` says how a move is written, what the pegs are called, how the puzzle was
/// called for, or what the method is.
pub fn is_legend(line: &Line) -> bool {
    line.cues.contains(&Some(Cue::Legend))
        || offers_pegs(line)
        || lists_pegs(line)
        || line.cues.contains(&Some(Cue::Puzzle))
            && first_argument(&line.tokens).is_some()
            && !line.is_linked()
        || moves_tower(&line.tokens)
}

/// `Which peg (1, 2 or 3)? 1`
fn offers_pegs(line: &Line) -> bool {
    let Line { tokens, cues, mentions, .. } = line;
    let is_choice = |three: &[Mention]| {
        let [(a, Peg::A), (b, Peg::B), (c, Peg::C)] = *three else { return false };
        b - a <= 2 && c - b <= 3 && !cues[a..c].iter().any(|&cue| is_link(cue))
    };
    let (choices, answers) = (mentions.len() / 3, mentions.len() % 3);
    let asks = || tokens[mentions[2].0..].iter().any(|token| token.is_one_of("?:"));
    (choices > 1 || choices == 1 && asks())
        && answers <= 1
        && mentions.chunks_exact(3).all(is_choice)
        && line.has_words()
}

/// `A: source, B: spare, C: goal` or `hanoi(3, A, C, B)`, but not `from A to C using B`.
fn lists_pegs(line: &Line) -> bool {
    let [(_, a), (_, b), (last, c)] = line.mentions[..] else { return false };
    let has_size = size_in(&line.tokens).is_some();
    // Three numbers could as well be a disk and two pegs.
    let are_pegs = !line.has_only_numbers
        || has_size
        || first_argument(&line.tokens).is_some()
        || [a, b, c] == Peg::ALL && (line.has_words() || line.text.trim().contains("  "));
    let gives_roles = line.tokens[last + 1..].last().is_some_and(|word| is_role(word.text));
    let is_no_move = (has_size || !line.is_linked()) && !names_one_disk(&line.tokens);
    a != b && b != c && a != c && are_pegs && (gives_roles || is_no_move)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_legend_is_told_from_a_move_that_names_three_pegs() {
        for (text, expected) in [
            ("Which peg (1, 2 or 3)? 1", true),
            ("shift(4, 1, 3, 2)", true),
            ("Take n-1 disks from 1 to 2", true),
            ("Go from 1 to 3 using 2", false),
            ("Step 1: (1, 2, 3)", false),
            ("1 3 2", false),
        ] {
            assert_eq!(is_legend(&Line::plain(text, ["1", "2", "3"])), expected, "{text}");
        }
    }
}
