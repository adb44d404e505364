//! Tables that would meet a rule, but hold something other than moves.

use super::table::{LONG, MANY, Table};
use crate::cues::{Cue, is_direction};
use crate::token::{Token, is_capital, is_letter, tokens};
use crate::wording::Layout;

/// The most words in the name of a peg.
const MOST_WORDS: usize = 3;

pub fn is_decoy(table: &Table) -> bool {
    let is_no_peg = |column: usize| {
        is_count(table, column)
            || is_label(table, column)
            || table.cue_before(column) == Some(Cue::Via)
            || table.row[..column].last().is_some_and(|mark| mark.is_one_of("%$"))
    };
    let is_out_of_place = match table.layout {
        Layout::SeveralLines => !is_one_move(table),
        Layout::Inline => !table.is_whole(1) || !has_period(table),
        _ => table.moves.len() <= LONG && table.lines().all(|line| line.size > Some(1)),
    };
    is_out_of_place
        || table.columns.into_iter().any(is_no_peg)
        || is_prose(&table.names)
        || !table.has_link() && is_sum(table)
}

/// Whether names are too long, or have all taken in the same word: `rod oak` and `rod elm`.
fn is_prose(names: &[&str]) -> bool {
    let is_shared =
        |word: Token| names.iter().all(|name| tokens(name).any(|other| other.text == word.text));
    names.iter().any(|name| tokens(name).count() > MOST_WORDS)
        || names.len() == 3 && tokens(names[0]).any(is_shared)
}

/// Whether a number counts the moves or the disks, as in `2. `, `(move 2)` and `2 disks`.
fn is_count(table: &Table, column: usize) -> bool {
    let cells = table.cells(column);
    let rises = cells.iter().map(|cell| cell.parse::<u64>().ok()).is_sorted_by(|a, b| a < b);
    let is_set_off = match table.row[column..] {
        _ if column == table.columns[1] => table.label(column) == Some(Cue::Move),
        _ if table.label(column) == Some(Cue::Move) && table.row[column - 1].text == "#" => true,
        [_, mark, next, ..] => mark.is_one_of(".:)]") && mark.end() < next.at,
        _ => false,
    };
    table.row[column].is_number()
        && (rises && (cells.len() > 4 || is_set_off && !table.is_called_disk(column))
            || table.cue(column + 1) == Some(Cue::Disks))
}

/// Whether a word goes with every peg, as `rod` does in `rod A to rod C`, or stands in for one.
fn is_label(table: &Table, column: usize) -> bool {
    let word = table.row[column];
    let is_twin = if is_letter(word.text) {
        // The Spanish for "to" is `a`, and only `b` or `c` can show that it is a peg.
        !table.lacks_source
            && !table
                .moves
                .iter()
                .flatten()
                .any(|&name| name != word.text && is_letter(name) && !is_capital(name))
    } else {
        table.is_repeated(column)
    };
    let is_placeholder = matches!(table.row[column.saturating_sub(1)..], [a, _, b, ..] if a.text == "{" && b.text == "}");
    word.is_word() && !table.varies(column) && (is_twin && !is_capital(word.text) || is_placeholder)
}

/// Whether rows that share a line come at even steps, and are not the same on every line.
fn has_period(table: &Table) -> bool {
    let steps: Vec<usize> = table.sites.windows(2).map(|two| two[1][0] - two[0][0]).collect();
    let even = steps.iter().filter(|&&step| step == steps[steps.len() / 2]).count();
    let mut openers: Vec<_> = table.lines().map(|line| line.at).zip(&table.moves).collect();
    openers.dedup_by_key(|(line, _)| *line);
    let is_one_sentence =
        openers.len() >= MANY && openers.iter().all(|(_, names)| **names == table.moves[0]);
    let are_akin = table.names.iter().all(|name| is_letter(name) == is_letter(table.names[0]));
    3 * even >= 2 * steps.len() && (are_akin || table.has_link()) && !is_one_sentence
}

/// Whether rows of several lines say "from" and "to" once each.
fn is_one_move(table: &Table) -> bool {
    let [first, second] = table.sites[0].map(|at| &table.window.lines[at].tokens);
    let cues = table.window.cues[first.start..second.end].iter();
    let is_peg = |column: usize| table.row[column].is_word() && table.is_like_peg(column);
    // Unless the pair comes again and again, more numbers or letters may be a move of their own.
    let is_field = |token: &Token| token.is_number() || is_letter(token.text);
    let source_ends_line =
        !table.window.tokens[table.sites[0][0] + 1..first.end].iter().any(is_field);
    table.has_from()
        && table.cue_before(table.columns[1]).is_some()
        && second.start < table.sites[0][1]
        && table.has_link()
        && !table.gap().any(is_peg)
        && cues.filter(|&&cue| is_direction(cue)).count() == 2
        && (table.moves.len() >= MANY || source_ends_line && !table.is_backwards())
}

fn is_sum(table: &Table) -> bool {
    table.row[table.gap()].iter().any(|token| token.is_one_of("=+."))
        || table.row.iter().any(|token| token.text == "^")
}
