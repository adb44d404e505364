//! Tables that would meet a rule, but hold something other than moves.

use super::table::{LONG, MANY, Table};
use super::window::Window;
use crate::cues::{Cue, is_direction, is_link};
use crate::pegs::{belong_together, is_usual_name};
use crate::token::{Kind, Token, is_capital, is_letter, is_like_disks, is_prefix, tokens};
use crate::wording::Layout;

/// The most words in the name of a peg.
const MOST_WORDS: usize = 3;

pub fn is_decoy(table: &Table) -> bool {
    let is_no_peg = |column: usize| {
        is_count(table, column)
            || is_label(table, column)
            || table.cue_before(column) == Some(Cue::Via)
            || !table.varies(column)
                && !is_capital(table.row[column].text)
                && table.row[..column].last().is_some_and(|mark| mark.is_one_of("%$"))
    };
    let is_out_of_place = match table.layout {
        Layout::SeveralLines => !is_one_move(table),
        Layout::Inline => {
            table.rows.beside[1].is_some_and(|kind| matches!(kind, Kind::Word | Kind::Number))
                || !has_period(table)
        }
        _ => table.moves.len() <= LONG && table.lines().all(|line| line.moves_tower),
    };
    is_out_of_place
        || table.columns.into_iter().any(is_no_peg)
        || is_prose(&table.names)
        || are_labels(table)
        || spans_two_moves(table)
        || !table.has_link() && (is_sum(table) || is_time(table))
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
        _ if table.label(column) == Some(Cue::Move) && table.row[column - 1].is_one_of("#=") => {
            true
        }
        // The index of `tower[0]`.
        _ if matches!(table.row[..column], [.., word, open] if word.is_word() && word.end() == open.at) => {
            false
        }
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

/// Whether both names are always the same words, and what varies as a peg does comes after each.
fn are_labels(table: &Table) -> bool {
    let is_label = |column: usize| {
        let leads_to_peg =
            table.row.get(column + 1).is_some_and(|next| next.is_number() || is_capital(next.text));
        let word = table.row[column];
        word.is_word() && !is_capital(word.text) && !table.varies(column) && leads_to_peg
    };
    let leads_to_disk = |column: usize| {
        is_like_disks(&table.cells(column + 1)) && !is_usual_name(table.row[column].text)
    };
    let first = table.columns[0];
    table.columns.into_iter().all(is_label)
        && (table.moves.len() > 1 || !belong_together(&table.names))
        || is_label(first)
            && !is_letter(table.row[first].text)
            && (leads_to_disk(first) || table.gap().is_empty() && !table.is_numeric())
}

/// Whether a row pairs the destinations of two moves, the `B` and `C` of `A -> B, A -> C`.
fn spans_two_moves(table: &Table) -> bool {
    let [one, other] = table.columns.map(|column| table.cue_before(column));
    // Many lines that each do so are a robot's orders: `go to A, lift, go to C`.
    let is_one_a_line = table.layout == Layout::Anywhere && table.moves.len() >= MANY;
    !is_one_a_line
        && one == other
        && is_link(one)
        && table.row[table.gap()].iter().any(|mark| mark.is_one_of(",;|"))
}

/// Whether rows that share a line come at even steps, and are not the same on every line.
fn has_period(table: &Table) -> bool {
    let mut steps: Vec<usize> = table.sites.windows(2).map(|two| two[1][0] - two[0][0]).collect();
    steps.sort_unstable();
    // A line break may take the place of a mark.
    let even = steps.iter().filter(|step| step.abs_diff(steps[steps.len() / 2]) <= 1).count();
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
    table.has_from()
        && table.cue_before(table.columns[1]).is_some()
        && second.start < table.sites[0][1]
        && table.has_link()
        && !table.gap().any(is_peg)
        && cues.filter(|&&cue| is_direction(cue)).count() == 2
        && (table.moves.len() >= MANY || is_plainly_one_move(table))
}

/// Unless two lines come again and again, a number or letter between their pegs may belong to another
/// move. Only the disk may be said again.
fn is_plainly_one_move(table: &Table) -> bool {
    let (Window { tokens, cues, lines, .. }, [source, destination]) =
        (table.window, table.sites[0]);
    let (first, second) = (&lines[source].tokens, &lines[destination].tokens);
    let may_repeat_disk = cues[..source].last() == Some(&Some(Cue::From)) && !table.is_numeric();
    let is_said_again =
        |text| may_repeat_disk && tokens[first.start..source].iter().any(|it| it.text == text);
    let is_field = |at: usize| {
        (tokens[at].is_number() || is_letter(tokens[at].text) && !is_prefix(tokens, at))
            && !is_said_again(tokens[at].text)
    };
    first.end == second.start
        && !(source + 1..destination).any(is_field)
        && cues[second.start..destination].iter().any(|&cue| is_direction(cue))
        && !table.is_backwards()
}

/// The minutes and seconds of `12:01:02` can vary just as pegs do.
fn is_time(table: &Table) -> bool {
    table.row[table.gap()].iter().any(|mark| mark.text == ":")
        && table.names.iter().any(|name| name.len() > 1 && name.starts_with('0'))
}

fn is_sum(table: &Table) -> bool {
    let gap = &table.row[table.gap()];
    let signs = match gap {
        [mark] if table.is_numeric() && table.row[table.columns[0]].end() == mark.at => "=+.",
        // Java prints a pair as `A=C`.
        [_] if table.names.iter().all(|name| is_capital(name)) => "+",
        _ => "=+",
    };
    gap.iter().any(|token| token.is_one_of(signs))
        || table.row.iter().any(|token| token.text == "^")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::table::ask;

    #[test]
    fn sums_times_counters_and_towers_are_decoys() {
        for (text, link) in [
            ("1 + 2", "+"),
            ("01:02\n02:01\n02:03", ":"),
            ("1: 3\n2: 2\n3: 2", ":"),
            ("Taking 3 disks from A to C", "to"),
        ] {
            assert!(ask(text, link, is_decoy), "{text}");
        }
        assert!(!ask("1 / 3\n1 / 2\n3 / 2", "/", is_decoy));
    }
}
