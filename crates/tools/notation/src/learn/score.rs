//! Weighs the evidence that a candidate's rows are the moves. All of it is shape, and none is rules.

use super::evidence::{has_from, has_link};
use super::names::commonest;
use super::pairs::{Candidate, Row};
use super::window::{NUMBER, Window};
use crate::token::is_letter;

/// More rows than this add nothing, so that it does not matter where the window is cut.
const PLENTY: usize = 64;

/// The share of a wrong list's moves that may well go from a peg to the same peg.
const SLIPS: f64 = 0.2;

/// The likeliest, and of equals the first.
pub fn best<'c, 'a>(
    window: &Window,
    candidates: impl Iterator<Item = &'c Candidate<'a>>,
) -> Option<&'c Candidate<'a>> {
    let place = |candidate: &Candidate| (candidate.rows[0].start, candidate.rows[0].end);
    let scored = candidates.map(|candidate| (score(window, candidate), candidate));
    let best =
        scored.max_by(|(one, a), (other, b)| one.total_cmp(other).then(place(b).cmp(&place(a))));
    best.map(|(_, candidate)| candidate)
}

/// Whether a larger window could not change our mind.
pub fn is_settled(window: &Window, best: &Candidate) -> bool {
    let lines = best.lines(window);
    best.rows.len() >= PLENTY && (lines >= PLENTY || lines <= 2)
}

/// Each point counts as much as having twice the rows.
fn score(window: &Window, candidate: &Candidate) -> f64 {
    let Candidate { rows, names, strays, .. } = candidate;
    let (row, lines) = (&rows[0], candidate.lines(window));
    let share = |count: usize| count as f64 / rows.len() as f64;
    let doublings = |count: usize| (count.min(PLENTY) as f64).log2();
    let (varying, is) = (candidate.varying_pegs(window), f64::from);
    let has_disks =
        |side, index: usize| window.shapes[index] == NUMBER && candidate.has_disks_in(side);
    let skips_number = window.shapes[row.gap()].contains(&NUMBER);
    let evidence = [
        (1.0, doublings(if lines <= 2 { rows.len() } else { lines })),
        (3.0, is(varying > 0)),
        (1.0, is(varying > 1)),
        (2.0, is(has_from(window, row))),
        (2.0, is(has_link(window, row))),
        (1.0, is(names.iter().all(|name| is_letter(name)))),
        (-8.0, (share(candidate.standstills()) - SLIPS).max(0.0)),
        (-3.0, share(candidate.calls(window))),
        (-3.0, *strays as f64 / (rows.len() + strays) as f64),
        (-3.0, is(candidate.straddles(window))),
        (-2.0, is(candidate.spans_lines(window))),
        (-2.0, is(candidate.is_inline(window) && lines > 2)),
        (-2.0, is(has_disks(0, row.first) && !candidate.lacks_source || has_disks(1, row.second))),
        (-0.5, is(skips_number)),
        (-0.1, is(rows.len() == 1 && row.names[0] > row.names[1])),
        (-3.0, is(skips_number && window.shapes[row.first] == NUMBER && !has_link(window, row))),
        (-0.25, is(rows.iter().any(|row| row.start < row.first || row.end > row.second + 1))),
    ];
    evidence.iter().map(|(weight, amount)| weight * amount).sum()
}

/// Whether two candidates take turns line by line, as a base case does with the other moves.
pub fn take_turns(window: &Window, best: &Candidate, other: &Candidate) -> bool {
    let (odd, even) =
        if other.rows[0].start < best.rows[0].start { (other, best) } else { (best, other) };
    let line = |row: &Row| window.lines[row.start].start;
    let is_between = |(row, around): (&Row, &[Row])| {
        line(&around[0]) < line(row) && line(row) < line(&around[1])
    };
    let is_cut = !window.is_whole && odd.rows.len() == even.rows.len();
    let is_echo = || odd.rows.iter().zip(&even.rows).all(|(a, b)| a.names == b.names);
    odd.rows.len() > 1
        && (odd.rows.len() == even.rows.len() + 1 || is_cut && !is_echo())
        && even.rows.iter().zip(odd.rows.windows(2)).all(is_between)
        && commonest(best.names.iter().chain(&other.names).copied()).len() <= 3
        && other.lacks_source == best.lacks_source
        && other.calls(window) == 0
        && (window.shapes[other.rows[0].first] != NUMBER || has_link(window, &other.rows[0]))
}
