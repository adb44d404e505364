//! Settles a tie between tables that meet the same rule and have as many rows.

use std::cmp::Reverse;

use super::evidence::{is_familiar, varying};
use super::table::Table;
use crate::cues::is_direction;
use crate::pegs::belong_together;
use crate::token::is_like_disks;

/// What speaks against a table, from the weightiest down. The first difference decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    lacks_from: bool,
    takes_disks: bool,

    columns_unlike_pegs: usize,
    has_constant_word: bool,
    is_unfamiliar: bool,
    mixes_families: bool,

    lacks_link: bool,

    standstills: usize,
    are_far_from_cues: [bool; 2],
    width: usize,
    /// In `1 3 2`, any two numbers could be the pegs. Most programs print the disk first.
    starts_early: Reverse<usize>,
}

pub fn tie_break(table: &Table) -> Faults {
    let Table { columns, names, .. } = table;
    let (are_numbers, has_link) = (table.is_numeric() && !table.lacks_source, table.has_link());
    let follows_cue =
        |column: usize| table.rows.cues[..column].last().is_some_and(|&cue| is_direction(cue));
    Faults {
        lacks_from: !table.has_from(),
        takes_disks: are_numbers
            && columns.iter().any(|&column| is_like_disks(&table.cells(column))),
        columns_unlike_pegs: 2 - varying(table),
        has_constant_word: !are_numbers && columns.iter().any(|&column| !table.varies(column)),
        is_unfamiliar: !is_familiar(table),
        mixes_families: !belong_together(names),
        lacks_link: !has_link,
        standstills: table.standstills(),
        are_far_from_cues: columns.map(|column| !follows_cue(column)),
        width: columns[1] - columns[0],
        starts_early: Reverse(if are_numbers && !has_link { columns[0] } else { 0 }),
    }
}
