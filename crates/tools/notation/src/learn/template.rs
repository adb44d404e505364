//! Turns the chosen table into a wording, as if the user had written it as a pattern.

use std::ops::Range;

use super::disks::disk_column;
use super::table::Table;
use crate::cues::is_link;
use crate::token::{Kind, commonest, is_ordinal, tokens};
use crate::wording::{Layout, Part, Wording};

/// The wording of `table`, and what a number in it does that is therefore not a disk's.
pub fn wording(table: &Table, is_base_case: bool) -> (Wording, Option<&'static str>) {
    let reach = reach(table);
    let disk = disk_column(table, reach.clone(), is_base_case);
    let first = table.columns[0].min(disk.unwrap_or(usize::MAX));
    let last = table.columns[1].max(disk.unwrap_or(0));
    let parts = |columns: Range<usize>| {
        columns.flat_map(|column| parts(table, column, disk.ok())).collect::<Vec<_>>()
    };

    // What rows agree on beside something that changes may be chance, unless it is a word.
    let is_any = |&column: &usize| parts(column..column + 1) == [Part::Any];
    let sure = (reach.start..first).rfind(is_any).map_or(reach.start, |any| any + 1);
    let is_anchored =
        sure == 0 && table.rows.beside[0].is_none() && table.layout == Layout::Anywhere;
    let first_of = |kind| (sure..first).find(|&column| table.row[column].kind == kind);
    let is_sure = is_anchored || sure == 0 && table.layout == Layout::Inline;
    let start =
        if is_sure { 0 } else { first_of(Kind::Word).or(first_of(Kind::Number)).unwrap_or(first) };
    let is_phrase = |cell: &&str| tokens(cell).count() > 1;
    let varies_in_length = |column| is_any(&column) && table.cells(column).iter().any(is_phrase);
    let has_ending = (table.rows.beside[1].is_none() || table.layout == Layout::Inline)
        && table.layout != Layout::SeveralLines
        && reach.end == table.row.len()
        && !(last + 1..reach.end).any(varies_in_length);
    let wording = Wording {
        parts: parts(start..last + 1),
        ending: has_ending.then(|| parts(last + 1..reach.end)),
        layout: if is_anchored { Layout::StartsLine } else { table.layout },
    };
    (wording, disk.err().flatten())
}

/// The columns that belong to the move, and not to what could be a second one.
fn reach(table: &Table) -> Range<usize> {
    let [first, second] = table.columns;
    let end_of_other_move = |columns: Range<usize>| {
        let pegs: Vec<usize> = columns.filter(|&column| table.is_like_peg(column)).collect();
        let is_move = |two: &&[usize]| {
            !table.is_numeric() || table.rows.cues[two[0]..two[1]].iter().any(|&cue| is_link(cue))
        };
        pegs.windows(2).rfind(is_move).map(|two| two[1] + 1)
    };
    let end = table.row.len();
    end_of_other_move(0..first).unwrap_or(0)
        ..end_of_other_move(second + 1..end).map_or(end, |_| second + 1)
}

fn parts(table: &Table, column: usize, disk: Option<usize>) -> Vec<Part> {
    let literals =
        |text| tokens(text).map(|token| Part::Literal(token.text.into())).collect::<Vec<_>>();
    if disk == Some(column) {
        return vec![Part::Disk];
    }
    if let Some(side) = table.columns.iter().position(|&peg| peg == column) {
        let [prefix, suffix] = table.affixes[side];
        let peg = if (side == 0) == table.is_backwards() { Part::To } else { Part::From };
        let joint = if suffix.is_empty() { vec![] } else { vec![Part::Joint] };
        return [literals(prefix), vec![peg], joint, literals(suffix)].concat();
    }
    let cells = table.cells(column);
    let usual = commonest(cells.iter().rev().copied())[0];
    // A prompt may run into the first word.
    let alike = cells.iter().filter(|cell| cell.to_lowercase().ends_with(&usual.to_lowercase()));
    match table.row[column].kind {
        Kind::Number => vec![Part::Number],
        _ if is_ordinal(table.row, column) => vec![Part::Any],
        _ if 8 * alike.count() < 7 * cells.len() || table.has_third_peg_in(column) => {
            vec![Part::Any]
        }
        _ => literals(usual),
    }
}
