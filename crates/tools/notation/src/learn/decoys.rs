//! Tables that would meet a rule, but hold something other than moves.

use super::table::{LONG, Table};
use crate::cues::{Cue, is_direction, is_link};
use crate::token::{Kind, Token, is_capital, is_letter};
use crate::wording::Layout;

pub fn is_decoy(table: &Table) -> bool {
    let is_no_peg = |column: usize| is_count(table, column) || is_label(table, column);
    let is_out_of_place = match table.layout {
        Layout::SeveralLines => !is_one_move(table),
        Layout::Inline => {
            matches!(table.rows.beside[1], Some(Kind::Word | Kind::Number)) || !has_period(table)
        }
        _ => table.moves.len() <= LONG && table.lines().all(|line| line.moves_tower),
    };
    // A whole list on one line can be taken for a single row.
    let holds_several_moves =
        table.moves.len() == 1 && table.rows.cues.iter().filter(|&&cue| is_link(cue)).count() > 2;
    is_out_of_place
        || holds_several_moves
        || table.columns.into_iter().any(is_no_peg)
        || are_labels(table)
        || spans_two_moves(table)
        || !table.has_link() && is_sum_or_time(table)
}

/// Whether a number counts the moves or the disks, as in `2. `, `(move 2)` and `2 disks`.
fn is_count(table: &Table, column: usize) -> bool {
    let cells = table.cells(column);
    let rises = cells.iter().map(|cell| cell.parse::<u64>().ok()).is_sorted_by(|a, b| a < b);
    let is_set_off = match table.row[column..] {
        _ if column == table.columns[1] => table.label(column) == Some(Cue::Move),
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
    word.is_word() && !table.varies(column) && is_twin && !is_capital(word.text)
}

/// Whether both names are always the same words, and a number comes after each: `peg 1 to rod 3`.
fn are_labels(table: &Table) -> bool {
    table.columns.into_iter().all(|column| {
        let leads_to_number = table.row.get(column + 1).is_some_and(Token::is_number);
        table.row[column].is_word() && !table.varies(column) && leads_to_number
    })
}

/// Whether a row pairs the destinations of two moves, the `B` and `C` of `A -> B, A -> C`.
fn spans_two_moves(table: &Table) -> bool {
    let [one, other] = table.columns.map(|column| table.cue_before(column));
    one == other && is_link(one) && table.row[table.gap()].iter().any(|mark| mark.is_one_of(",;|"))
}

/// Whether rows that share a line come at even steps.
fn has_period(table: &Table) -> bool {
    let mut steps: Vec<usize> = table.sites.windows(2).map(|two| two[1][0] - two[0][0]).collect();
    steps.sort_unstable();
    // A line break may take the place of a mark.
    let even = steps.iter().filter(|step| step.abs_diff(steps[steps.len() / 2]) <= 1).count();
    3 * even >= 2 * steps.len()
}

/// Whether rows of several lines say "from" and "to" once each.
fn is_one_move(table: &Table) -> bool {
    let [first, second] = table.sites[0].map(|at| &table.window.lines[at].tokens);
    let cues = table.window.cues[first.start..second.end].iter();
    table.has_from()
        && table.has_link()
        && !table.has_rival()
        && cues.filter(|&&cue| is_direction(cue)).count() == 2
}

/// The minutes and seconds of `12:01:02` can vary just as pegs do.
fn is_sum_or_time(table: &Table) -> bool {
    let is_padded = table.names.iter().any(|name| name.len() > 1 && name.starts_with('0'));
    table.row[table.gap()].iter().any(|mark| mark.is_one_of("=+") || is_padded && mark.text == ":")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::table::ask;

    #[test]
    fn sums_counters_and_towers_are_decoys() {
        for (text, link) in
            [("1 + 2", "+"), ("1: 3\n2: 2\n3: 2", ":"), ("Taking 3 disks from A to C", "to")]
        {
            assert!(ask(text, link, is_decoy), "{text}");
        }
        assert!(!ask("1 / 3\n1 / 2\n3 / 2", "/", is_decoy));
    }
}
