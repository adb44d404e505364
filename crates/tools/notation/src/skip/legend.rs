//! Lines that name pegs only to explain something.

use hanoi_core::Peg;

use super::line::Line;
use super::mentions::first_argument;
use crate::cues::{Cue, moves_tower, names_one_disk};

/// Whether `line` says how a move is written, what the pegs are called, how the puzzle was
/// called for, or what the method is.
pub fn is_legend(line: &Line) -> bool {
    line.cues.contains(&Some(Cue::Legend)) || lists_pegs(line) || moves_tower(&line.tokens)
}

/// `A: source, B: spare, C: goal` or `hanoi(3, A, C, B)`, but not `from A to C using B`.
fn lists_pegs(line: &Line) -> bool {
    let [(_, a), (_, b), (_, c)] = line.mentions[..] else { return false };
    // Three numbers could as well be a disk and two pegs.
    let are_pegs = !line.has_only_numbers
        || first_argument(&line.tokens).is_some()
        || [a, b, c] == Peg::ALL && (line.has_words() || line.text.trim().contains("  "));
    let is_no_move = !line.is_linked() && !names_one_disk(&line.tokens);
    a != b && b != c && a != c && are_pegs && is_no_move
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_legend_is_told_from_a_move_that_names_three_pegs() {
        for (text, expected) in [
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
