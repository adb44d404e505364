//! Stage 1: splits the start of a text into records, each of which might be one move.
//!
//! A record is a line, or else one turn of a period: many moves on a line, or one on many lines.

use std::collections::HashMap;

use crate::cues::cue;

use crate::token::{Kind, Token, is_letter, same, tokens};

/// The most tokens in a move.
pub const WIDEST: usize = 48;

pub type Record<'a> = &'a [Token<'a>];

/// Whether the token at `index` is the `T` of `T1`.
pub fn is_prefix(record: Record, index: usize) -> bool {
    let is_joined = |next: &Token| next.is_number() && next.at == record[index].end();
    record[index].is_word() && record.get(index + 1).is_some_and(is_joined)
}

/// The lines that are not blank, up to `most` tokens in all.
pub fn lines(text: &str, most: usize) -> Vec<Vec<Token<'_>>> {
    let all: Vec<Token> = tokens(text).take(most).collect();
    let lines = all.split(|token| token.kind == Kind::LineBreak).filter(|line| !line.is_empty());
    lines.map(<[Token]>::to_vec).collect()
}

/// Joins words that never occur apart, so that `far right` has the same shape as `left`.
pub fn join_phrases<'a>(text: &'a str, lines: &[Vec<Token<'a>>]) -> Vec<Vec<Token<'a>>> {
    let (mut words, mut pairs) = (HashMap::new(), HashMap::new());
    for line in lines {
        line.iter().for_each(|token| *words.entry(token.text).or_insert(0) += 1);
        line.windows(2).for_each(|two| *pairs.entry([two[0].text, two[1].text]).or_insert(0) += 1);
    }
    let is_plain =
        |token: &Token| token.is_word() && !is_letter(token.text) && cue(token.text).is_none();
    let are_joined = |one: &Token, next: &Token| {
        let together = pairs[&[one.text, next.text]];
        // The window may end between the two.
        let is_never_alone = |word: &&Token| 8 * together >= 7 * words[word.text] && is_plain(word);
        together > 1 && [one, next].iter().all(is_never_alone)
    };
    let join = |phrase: &[Token<'a>]| Token {
        text: &text[phrase[0].at..phrase[phrase.len() - 1].end()],
        ..phrase[0]
    };
    let join_some = |phrase: &[Token<'a>]| if phrase.len() > 1 { join(phrase) } else { phrase[0] };
    lines.iter().map(|line| line.chunk_by(are_joined).map(join_some).collect()).collect()
}

/// For each period, the longest stretch of `stream` that repeats with it, cut into its turns. The
/// last turn may be short, since no comma follows the last move.
pub fn periods<'a>(text: &str, stream: Record<'a>) -> Vec<Vec<Record<'a>>> {
    let shapes: Vec<&str> = stream.iter().map(Token::shape).collect();
    let turns = |period: usize| {
        let repeats: Vec<bool> =
            shapes.iter().zip(shapes.get(period..)?).map(|(a, b)| a == b).collect();
        let (start, length) = longest_run(&repeats)?;
        let stretch = from_first_move(text, &stream[start..start + length + period], period);
        let turns: Vec<Record> = stretch.chunks(period).collect();
        (turns.len() > 1 && has_frame(&turns) && !is_row_of_values(stretch, period))
            .then_some(turns)
    };
    let mut found: Vec<Vec<Record>> = Vec::new();
    for turns in (2..=WIDEST).filter_map(turns) {
        if !found.iter().any(|shorter| is_multiple(&turns, shorter)) {
            found.push(turns);
        }
    }
    found
}

/// Twice a period is a period too. It counts only if it sorts out words that take turns in the
/// shorter one, as `from` and `to` do in `from: A, to: C,`.
fn is_multiple(turns: &[Record], shorter: &[Record]) -> bool {
    let (period, step) = (turns[0].len(), shorter[0].len());
    let sorts_out = |column: usize| {
        let mut places = (column..period).step_by(step);
        places.clone().any(|place| turns[0][place].text != turns[0][column].text)
            && places.all(|place| is_constant(turns, place))
    };
    period.is_multiple_of(step)
        && shorter.len() * step + period >= turns.len() * period
        && !(0..step).any(sorts_out)
}

/// Whether nearly all of the first turns have the same word or mark in `column`.
fn is_constant(turns: &[Record], column: usize) -> bool {
    let cells = turns.iter().take(16).filter_map(|turn| turn.get(column));
    let alike = cells.clone().filter(|cell| same(cell.text, turns[0][column].text));
    let (alike, all) = (alike.count(), cells.count());
    !turns[0][column].is_number() && alike > 1 && 8 * alike >= 7 * all
}

/// Where the longest run of `true` starts, and its length.
fn longest_run(flags: &[bool]) -> Option<(usize, usize)> {
    let mut end = 0;
    let runs = flags.chunk_by(|a, b| a == b).map(|run| {
        end += run.len();
        (end - run.len(), run.len())
    });
    runs.filter(|&(start, _)| flags[start]).max_by_key(|&(_, length)| length)
}

/// Drops the end of a title that fits the period by chance, and would put each turn out of step.
fn from_first_move<'a>(text: &str, stretch: Record<'a>, period: usize) -> Record<'a> {
    let later = |index: usize| (index + period..stretch.len()).step_by(period);
    let is_title = |&index: &usize| {
        let word = stretch[index];
        let is_new = || stretch[period..].iter().all(|other| other.text != word.text);
        let is_on_earlier_line = || text[word.at..stretch[period].at].contains('\n');
        let others_agree = || {
            later(index).take(3).all(|other| stretch[other].text == stretch[index + period].text)
        };
        word.is_word()
            && !is_letter(word.text)
            && later(index).count() > 1
            && (index == 0 || is_on_earlier_line() && others_agree())
            && is_new()
    };
    let title = (0..period).rfind(is_title).map_or(0, |last| last + 1);
    let starts_line =
        |index: usize| text[stretch[index - 1].end()..stretch[index].at].contains('\n');
    let always_starts_line =
        |&index: &usize| later(index).next().is_some() && later(index).all(starts_line);
    &stretch[(title..title + period).find(always_starts_line).unwrap_or(title)..]
}

/// Whether something shows where a move ends: a token that is in every turn, or the space after `AC`.
fn has_frame(turns: &[Record]) -> bool {
    let first = turns[0];
    (0..first.len()).any(|column| is_constant(turns, column))
        || matches!(first, [from, to] if from.is_word() && to.is_word() && from.end() == to.at)
}

/// Whether it is like `1, 2, 1, 3`, where any number of values would make a turn.
fn is_row_of_values(stretch: Record, period: usize) -> bool {
    let is_value = |token: &Token| !token.is_word() || is_letter(token.text);
    let repeats_after = |step: usize| {
        stretch.iter().zip(&stretch[step..]).all(|(one, other)| one.shape() == other.shape())
    };
    period > 2 && stretch.iter().all(is_value) && (1..period).any(repeats_after)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(records: &[impl AsRef<[Token<'static>]>]) -> Vec<String> {
        let words =
            |record: Record| record.iter().map(|token| token.text).collect::<Vec<_>>().join("|");
        records.iter().map(|record| words(record.as_ref())).collect()
    }

    fn shortest_period(text: &'static str) -> Option<Vec<String>> {
        periods(text, lines(text, 100).concat().leak()).first().map(|turns| texts(turns))
    }

    #[test]
    fn moves_on_one_line_are_cut_apart_after_their_title() {
        assert_eq!(shortest_period("Moves AB AC BC").unwrap(), ["A|B", "A|C", "B|C"]);
        assert_eq!(shortest_period("1>2; 1>3; 2>3").unwrap(), ["1|>|2|;", "1|>|3|;", "2|>|3"]);
    }

    #[test]
    fn a_plain_row_of_values_has_no_turns_of_two() {
        assert_eq!(shortest_period("1 2 1 3 1 2 1 4"), None);
    }

    #[test]
    fn a_name_of_two_words_becomes_one_token() {
        let text = "left > far end\nfar end > mid";
        assert_eq!(
            texts(&join_phrases(text, &lines(text, 100))),
            ["left|>|far end", "far end|>|mid"]
        );
    }
}
