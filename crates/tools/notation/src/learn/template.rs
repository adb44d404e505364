//! Turns the chosen columns into a wording, as if the user had written it as a pattern.

use std::ops::Range;

use super::columns::{Pair, commonest, holds};
use super::disks::disk_column;
use super::shapes::Extent;
use super::statements::{is_base_case, is_mixture};
use crate::cues::{Cue, cue, is_link};
use crate::token::{Kind, same, tokens};
use crate::wording::{Layout, Part, Wording};

/// The wording of `pair`, and what a number in it does that is therefore not a disk's.
pub fn wording(pair: &Pair, is_base_case: bool) -> (Wording, Option<&'static str>) {
    let (row, extent, reach) = (pair.row(), pair.table.extent, reach(pair));
    let disk = disk_column(pair, reach.clone(), is_base_case);
    let first = pair.columns[0].min(disk.unwrap_or(usize::MAX));
    let last = pair.columns[1].max(disk.unwrap_or(0));
    let parts = |columns: Range<usize>| {
        columns.flat_map(|column| parts(pair, column, disk.ok())).collect::<Vec<_>>()
    };

    // What rows agree on beside something that changes may be chance, unless it is a word.
    let is_anchored = reach.start == 0 && extent != Extent::EndOfLine && !pair.spans_lines();
    let is_word = |column: &usize| parts(*column..column + 1)[0].is_word();
    let after_any = (reach.start..first).rfind(|&column| parts(column..column + 1) == [Part::Any]);
    let start = match after_any.and_then(|any| (any..first).find(is_word)) {
        Some(word) => word,
        None if is_anchored => 0,
        None => {
            let word = (reach.start..first).find(is_word);
            word.or((reach.start..first).find(|&column| row[column].is_number())).unwrap_or(first)
        }
    };
    let is_phrase = |cell: &&str| tokens(cell).count() > 1;
    let varies_in_length = |column| {
        parts(column..column + 1) == [Part::Any] && pair.cells(column).iter().any(is_phrase)
    };
    let has_ending = reach.end == row.len()
        && extent != Extent::StartOfLine
        && !(last + 1..reach.end).any(varies_in_length);
    let wording = Wording {
        parts: parts(start..last + 1),
        ending: has_ending.then(|| parts(last + 1..reach.end)),
        layout: match extent {
            Extent::Turn if pair.spans_lines() => Layout::SeveralLines,
            Extent::Turn => Layout::Inline,
            _ if is_anchored && start == 0 => Layout::StartsLine,
            _ => Layout::Anywhere,
        },
    };
    (wording, disk.err().flatten())
}

/// The columns that belong to the move: not the towers, nor what could be a second move.
fn reach(pair: &Pair) -> Range<usize> {
    let (row, [first, second]) = (pair.row(), pair.columns);
    let is_stack = |column: &usize| row[*column].kind == Kind::Stack;
    let start = (0..first).rfind(is_stack).map_or(0, |stack| stack + 1);
    let end = (second..row.len()).find(is_stack).unwrap_or(row.len());
    let end_of_other_move = |columns: Range<usize>| {
        let is_peg = |&column: &usize| {
            let name = row[column].text;
            row[column].kind == row[second].kind
                && (holds(&pair.names, name) || name.len() == 1)
                && name != "a"
        };
        let pegs: Vec<usize> = columns.filter(is_peg).collect();
        let is_move = |two: &&[usize]| {
            !pair.is_numeric() || pair.cues[two[0]..two[1]].iter().any(|&cue| is_link(cue))
        };
        pegs.windows(2).rfind(is_move).map(|two| two[1] + 1)
    };
    end_of_other_move(start..first).unwrap_or(start)
        ..end_of_other_move(second + 1..end).map_or(end, |_| second + 1)
}

fn parts(pair: &Pair, column: usize, disk: Option<usize>) -> Vec<Part> {
    let literals =
        |text| tokens(text).map(|token| Part::Literal(token.text.into())).collect::<Vec<_>>();
    if disk == Some(column) {
        return vec![Part::Disk];
    }
    if let Some(side) = pair.columns.iter().position(|&peg| peg == column) {
        let [prefix, suffix] = pair.affixes[side];
        let peg = if (side == 0) == pair.is_backwards() { Part::To } else { Part::From };
        let joint = if suffix.is_empty() { vec![] } else { vec![Part::Joint] };
        return [literals(prefix), vec![peg], joint, literals(suffix)].concat();
    }
    match pair.row()[column].kind {
        Kind::Number => vec![Part::Number],
        Kind::Word => usual_word(pair, column).map_or(vec![Part::Any], literals),
        _ => literals(pair.row()[column].text),
    }
}

/// The word that a move has in `column`, or `None` if any word will do.
fn usual_word<'a>(pair: &Pair<'a>, column: usize) -> Option<&'a str> {
    let cells = pair.cells(column);
    let words = commonest(cells.iter().rev().copied());
    let follows_peg = |side: usize| {
        let rows = || cells.iter().zip(&pair.moves);
        rows().all(|(word, one)| {
            rows().all(|(other, two)| one[side] != two[side] || same(word, other))
        })
    };
    if pair.has_third_peg_in(column) || words.len() > 1 && (follows_peg(0) || follows_peg(1)) {
        return None;
    }
    // Of two rows that differ, one is a title, and the move is the one that says so.
    let says_move = |word: &&str| cells.len() == 2 && cue(word) == Some(Cue::Move);
    let usual = words.iter().copied().find(says_move).unwrap_or(words[0]);
    let inner = cells.iter().skip_while(|word| !same(word, usual));
    let differs_only_in_titles =
        inner.skip_while(|word| same(word, usual)).all(|word| !same(word, usual))
            && 2 * cells.iter().filter(|word| same(word, usual)).count() >= cells.len();
    let may_vary = is_base_case(&cells, &pair.moves)
        || column > pair.columns[1]
        || column < pair.columns[0] && !is_mixture(&cells);
    (differs_only_in_titles || !may_vary).then_some(usual)
}
