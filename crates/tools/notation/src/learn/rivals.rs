//! Settles which of two tables is the better reading of the same lines.

use super::evidence::varying;
use super::table::Table;
use crate::pegs::belong_together;
use crate::wording::Layout;

/// Whether `whole` makes so much more of the text that `part` need not be considered.
pub fn outdoes(whole: &Table, part: &Table) -> bool {
    whole.shares_line(part) && (is_longer(whole, part) || varies_more(whole, part))
        || is_out_of_step(part, whole)
}

/// The end of the window may cut one move in two, so a slight lead is none.
fn is_longer(one: &Table, other: &Table) -> bool {
    one.size > other.size + other.size / 16
}

/// Words of the wording never change, and pegs do.
fn varies_more(whole: &Table, part: &Table) -> bool {
    let is_constant = part.moves.iter().all(|names| *names == part.moves[0]);
    is_constant
        && varying(whole) > usize::from(belong_together(&part.names))
        && !is_longer(part, whole)
}

/// Whether `part` runs from the destination of each of the `moves` to the source of the next.
fn is_out_of_step(part: &Table, moves: &Table) -> bool {
    let at = |table: &Table, side: usize| table.window.tokens[table.sites[0][side]].at;
    let is_next = part.layout != Layout::Anywhere && at(moves, 1) == at(part, 0);
    is_next && !moves.is_numeric() && moves.size >= part.size
}
