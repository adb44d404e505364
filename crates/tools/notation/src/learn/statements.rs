//! Finds two print statements that share the moves: the base case, and the rest.

use super::table::Table;
use crate::token::commonest;
use crate::wording::Layout;

/// The base case and then the other moves, if two tables take turns line by line as those do.
pub fn take_turns<'t, 'a>(one: &'t Table<'a>, other: &'t Table<'a>) -> Option<[&'t Table<'a>; 2]> {
    let start = |table: &Table| table.lines().next().map(|line| line.at);
    let [base, rest] = if start(one) < start(other) { [one, other] } else { [other, one] };
    let lines = |table: &'t Table, is_base| table.lines().map(move |line| (line.at, is_base));
    let mut turns: Vec<(usize, bool)> = lines(base, true).chain(lines(rest, false)).collect();
    turns.sort_unstable();
    // A move too many or too few breaks the pattern once.
    let breaks = turns.windows(2).filter(|two| two[0].1 == two[1].1).count();
    let is_echo = base.moves == rest.moves;
    // The rows of a drawing have numbers too, and can take turns with the moves.
    let words = base.row.iter().filter(|token| token.is_word()).count();
    let is_worded =
        (base.has_link() || words > 1) && (base.varies(base.columns[0]) || base.has_from());

    let fits = base.moves.len() > 1
        && breaks <= usize::from(turns.len() > 3)
        && turns.windows(2).all(|two| two[0].0 != two[1].0)
        && ![base.layout, rest.layout].contains(&Layout::SeveralLines)
        && !is_echo
        && commonest([&base.names[..], &rest.names].concat()).len() <= 3
        && base.lacks_source == rest.lacks_source
        // The calls for no disks take turns with the moves too.
        && (!base.has_third_peg() || rest.has_third_peg())
        && (!base.is_numeric() || is_worded);
    fits.then_some([base, rest])
}
