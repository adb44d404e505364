//! Settles a tie between tables that meet the same rule and have as many rows.

use std::cmp::Reverse;

use super::evidence::{is_familiar, varying};
use super::table::Table;
use super::window::Joining;
use crate::cues::is_direction;
use crate::pegs::belong_together;
use crate::token::{holds, is_like_disks};

/// What speaks against a table, from the weightiest down. The first difference decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    goes_nowhere: bool,
    lacks_from: bool,
    takes_disk_or_counter: bool,

    columns_unlike_pegs: usize,
    has_constant_word: bool,
    is_unfamiliar: bool,
    differs_from_known_names: bool,
    differs_from_known_move: bool,
    has_name_seen_once: bool,
    mixes_families: bool,

    lacks_link: bool,
    lacks_disk: bool,
    /// A name of several words has to show itself among two others.
    joins_words_of_only_move: bool,
    joining: Joining,

    spans_third_peg: bool,
    standstills: usize,
    are_far_from_cues: [bool; 2],
    width: usize,
    /// In `1 3 2`, any two numbers could be the pegs. Most programs print the disk first.
    starts_early: Reverse<usize>,
}

/// Another line may have made some names `known`.
pub fn tie_break(table: &Table, known: &[&str]) -> Faults {
    let Table { columns, names, moves, window, .. } = table;
    let (are_numbers, has_link) = (table.is_numeric() && !table.lacks_source, table.has_link());
    let is_other_number = |&column: &usize| {
        is_like_disks(&table.cells(column)) || table.cells(column) == ["1", "2", "3"]
    };
    let is_seen_once = |name: &&str| window.text.matches(name).nth(1).is_none();
    let follows_cue =
        |column: usize| table.rows.cues[..column].last().is_some_and(|&cue| is_direction(cue));
    Faults {
        goes_nowhere: !has_link && table.standstills() == moves.len(),
        lacks_from: !table.has_from(),
        takes_disk_or_counter: are_numbers && columns.iter().any(is_other_number),
        columns_unlike_pegs: 2 - varying(table),
        has_constant_word: !are_numbers && columns.iter().any(|&column| !table.varies(column)),
        is_unfamiliar: !is_familiar(table, &[]),
        differs_from_known_names: !names.iter().all(|name| holds(known, name)),
        differs_from_known_move: moves[0] != known,
        has_name_seen_once: !are_numbers && names.iter().any(is_seen_once),
        mixes_families: !belong_together(names),
        lacks_link: !has_link,
        lacks_disk: !table.names_its_disk(),
        joins_words_of_only_move: window.joining != Joining::Never && moves.len() == 1,
        joining: window.joining,
        spans_third_peg: table.has_rival(),
        standstills: table.standstills(),
        are_far_from_cues: columns.map(|column| !follows_cue(column)),
        width: columns[1] - columns[0],
        starts_early: Reverse(if are_numbers && !has_link { columns[0] } else { 0 }),
    }
}
