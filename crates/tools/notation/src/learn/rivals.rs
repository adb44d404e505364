//! Settles which of two tables is the better reading of the same lines.

use super::evidence::varying;
use super::table::Table;
use crate::pegs::belong_together;
use crate::token::is_capital;
use crate::wording::Layout;

/// Whether `whole` makes so much more of the text that `part` need not be considered.
pub fn outdoes(whole: &Table, part: &Table) -> bool {
    whole.shares_line(part) && (reads_more(whole, part) || varies_more(whole, part))
        || is_out_of_step(part, whole)
}

/// The end of the window may cut one move in two, so a slight lead is none.
fn is_longer(one: &Table, other: &Table) -> bool {
    one.size > other.size + other.size / 16
}

/// The first words of each move and of the total make a longer table, but not a better one.
fn reads_more(whole: &Table, part: &Table) -> bool {
    let is_plainly_moves = (varying(part) == 2 || part.has_from()) && belong_together(&part.names);
    is_longer(whole, part) && (belong_together(&whole.names) || !is_plainly_moves)
}

/// Words of the wording never change, and pegs do.
fn varies_more(whole: &Table, part: &Table) -> bool {
    let is_constant = part.moves.iter().all(|names| *names == part.moves[0]);
    let are_like_pegs =
        belong_together(&part.names) || part.names.iter().all(|name| is_capital(name));
    !is_longer(part, whole)
        && match varying(whole) {
            0 => false,
            1 => is_constant && !are_like_pegs,
            _ => is_constant || part.size > whole.size && varying(part) < 2,
        }
}

/// Whether `part` runs from the destination of each of the `moves` to the source of the next.
fn is_out_of_step(part: &Table, moves: &Table) -> bool {
    let at = |table: &Table, side: usize| table.window.tokens[table.sites[0][side]].at;
    let is_next = part.layout != Layout::Anywhere && at(moves, 1) == at(part, 0);
    let is_surer =
        || !moves.is_numeric() || moves.has_from() || moves.gap().len() < part.gap().len();
    let are_alike = || moves.varies(moves.columns[0]) == part.varies(part.columns[1]);
    is_next && are_alike() && !moves.lacks_source && moves.size >= part.size && is_surer()
}
