//! Turns the chosen table into a wording, as if the user had written it as a pattern.

use std::ops::Range;

use super::disks::disk_column;
use super::table::Table;
use crate::token::{Kind, commonest, tokens};
use crate::wording::{Layout, Part, Wording};

/// The wording of `table`, and what a number in it does that is therefore not a disk's.
pub fn wording(table: &Table, is_base_case: bool) -> (Wording, Option<&'static str>) {
    let disk = disk_column(table, is_base_case);
    let first = table.columns[0].min(disk.unwrap_or(usize::MAX));
    let last = table.columns[1].max(disk.unwrap_or(0));
    let parts = |columns: Range<usize>| {
        columns.flat_map(|column| parts(table, column, disk.ok())).collect::<Vec<_>>()
    };

    // What rows agree on beside something that changes may be chance, unless it is a word.
    let is_any = |&column: &usize| parts(column..column + 1) == [Part::Any];
    let sure = (0..first).rfind(is_any).map_or(0, |any| any + 1);
    let is_anchored =
        sure == 0 && table.rows.beside[0].is_none() && table.layout == Layout::Anywhere;
    let first_of = |kind| (sure..first).find(|&column| table.row[column].kind == kind);
    let is_sure = is_anchored || sure == 0 && table.layout == Layout::Inline;
    let start =
        if is_sure { 0 } else { first_of(Kind::Word).or(first_of(Kind::Number)).unwrap_or(first) };
    let has_ending = (table.rows.beside[1].is_none() || table.layout == Layout::Inline)
        && table.layout != Layout::SeveralLines;
    let wording = Wording {
        parts: parts(start..last + 1),
        ending: has_ending.then(|| parts(last + 1..table.row.len())),
        layout: if is_anchored { Layout::StartsLine } else { table.layout },
    };
    (wording, disk.err().flatten())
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
        _ if 8 * alike.count() < 7 * cells.len() || table.has_third_peg_in(column) => {
            vec![Part::Any]
        }
        _ => literals(usual),
    }
}
