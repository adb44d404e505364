//! Finds a move beside a list that is too short to show what all its pegs are called.

use std::collections::HashSet;

use super::line::Line;
use crate::cues::{Cue, cue, cues, is_direction, names_one_disk};
use crate::pegs::{Pegs, is_role};
use crate::token::{Token, is_capital};
use crate::wording::Wording;

/// A line with more tokens repeats some word by chance.
const LONGEST_MOVE: usize = 40;

/// Whether `line` would be a move, if one of its words were the name of a peg.
pub fn may_be_move(line: &Line, wordings: &[Wording], pegs: &Pegs) -> bool {
    if !pegs.is_guessed || pegs.are_ordered || line.tokens.len() > LONGEST_MOVE {
        return false;
    }
    let own: Vec<&str> = wordings.iter().flat_map(Wording::own_words).collect();
    let cues = cues(&line.tokens);
    let is_free = |&index: &usize| {
        // The `Pole` of `Oak Pole` is taken for a word of the wording.
        let ends_name =
            line.is_peg(index.wrapping_sub(1)) && own.contains(&line.tokens[index].text);
        line.tokens[index].is_word() && cues[index].is_none() && !line.is_peg(index) && !ends_name
    };
    let free: Vec<&str> = (0..cues.len()).filter(is_free).map(|at| line.tokens[at].text).collect();
    let has_direction = cues.iter().any(|&cue| is_direction(cue));

    let is_like_pegs = |word: &&str| !pegs.are_usual || is_role(word) || is_capital(word);
    let pairs_with_peg = !line.mentions.is_empty() && free.iter().any(is_like_pegs);
    let different = free.iter().collect::<HashSet<_>>().len();
    let goes_nowhere = different < free.len() && (has_direction || 2 * different <= free.len());
    let sends_disk = has_direction && names_one_disk(&line.tokens)
        || gives_source(&line.tokens) && line.mentions.is_empty();
    // In a single move with unusual names, we may have taken the wrong words for the pegs.
    let has_true_peg =
        !pegs.are_usual && free.iter().any(|word| *word != "the" && own.contains(word));
    sends_disk || (pairs_with_peg || goes_nowhere || has_true_peg) && !is_answer(&line.tokens)
}

/// `from: green`, which opens a move of several lines.
fn gives_source(line: &[Token]) -> bool {
    let key = line.iter().find(|token| token.is_name());
    key.is_some_and(|key| cue(key.text) == Some(Cue::From) && !is_role(key.text))
        && line.iter().any(|token| token.is_one_of(":="))
}

/// A question or a label, and then one name or number: `Name of the first tower: Red`.
fn is_answer(line: &[Token]) -> bool {
    let Some(mark) = line.iter().rposition(|token| token.is_one_of(":?")) else { return false };
    let answer = &line[mark + 1..];
    let is_one = match answer {
        [] | [_] => true,
        [first, second] => first.is_word() && second.is_word() && first.text != second.text,
        _ => false,
    };
    is_one && line[..mark].last().is_some_and(Token::is_word)
}
