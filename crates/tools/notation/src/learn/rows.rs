//! Lines up a group of sites as rows, with as much as they share on each side.

use super::groups::{Site, WIDEST};
use super::window::Window;
use crate::cues::Cue;
use crate::token::{Kind, Token};
use crate::wording::Layout;

pub struct Rows<'a> {
    /// Each is cut short where it differs from the others.
    pub all: Vec<&'a [Token<'a>]>,
    pub typical: &'a [Token<'a>],
    pub cues: Vec<Option<Cue>>,
    /// How many tokens come before the first name.
    pub lead: usize,
    /// What comes just before a row on its line, and just after it.
    pub beside: [Option<Kind>; 2],
}

pub fn layout(window: &Window, sites: &[Site]) -> Layout {
    let sharing = sites.windows(2).filter(|two| window.share_line(two[0][1], two[1][0])).count();
    match window.share_line(sites[0][0], sites[0][1]) {
        false => Layout::SeveralLines,
        true if 4 * sharing >= sites.len() => Layout::Inline,
        true => Layout::Anywhere,
    }
}

/// Widens the rows to the left and then to the right, as long as most have the same shape.
pub fn line_up<'a>(window: &'a Window, sites: &[Site], layout: Layout) -> Rows<'a> {
    let (Window { tokens, lines, cues, .. }, count) = (window, sites.len());
    let crosses_lines = layout == Layout::SeveralLines && count > 1;
    let bounds = |at: usize| if crosses_lines { 0..tokens.len() } else { lines[at].tokens.clone() };
    let is_periodic = layout != Layout::Anywhere && count > 1;

    let before = |row: usize| {
        let after_last = sites[..row].last().map_or(0, |last| last[1] + 1);
        tokens[bounds(sites[row][0]).start.max(after_last)..sites[row][0]].iter().rev()
    };
    let leads_like = |model| (0..count).map(|row| shared(before(row), before(model))).collect();
    // One row in the middle may be a slip.
    let middle = [count.div_ceil(2) % count, (count - 1) / 2].into_iter();
    let typical = middle.max_by_key(|&row| usual(leads_like(row))).unwrap_or(0);
    let leads: Vec<usize> = leads_like(typical);
    // Where moves share a line, only the first shows where one starts.
    let is_same = |(a, b): &(&Token, &Token)| a.text == b.text || a.is_number() && b.is_number();
    let opener = before(0).zip(before(count - 1)).take_while(is_same).count();
    let lead = usual(leads.clone()).min(if is_periodic { opener } else { WIDEST });

    let after = |row: usize| {
        let next = sites.get(row + 1).map_or(usize::MAX, |next| next[0].saturating_sub(lead));
        let start = sites[row][1] + 1;
        tokens[start..bounds(start - 1).end.min(next).max(start)].iter()
    };
    let tails: Vec<usize> = (0..count).map(|row| shared(after(row), after(typical))).collect();
    // No comma follows the last move on a line.
    let tail = usual(tails[..count - usize::from(is_periodic)].to_vec());

    let span = |row: usize| sites[row][0] - lead..sites[row][1] + 1 + tails[row].min(tail);
    let row = |row: usize| if leads[row] < lead { &[] } else { &tokens[span(row)] };
    let mut by_length: Vec<usize> = (0..count).collect();
    by_length.sort_by_key(|&row| after(row).len());
    let beside = [before(count / 2).nth(lead), after(by_length[count / 2]).nth(tail)];
    Rows {
        all: (0..count).map(row).collect(),
        typical: row(typical),
        cues: cues[span(typical)].to_vec(),
        lead,
        beside: beside.map(|token| Some(token?.kind)),
    }
}

/// For how many tokens two rows have the same shape. The towers are no part of a move.
fn shared<'a, I: Iterator<Item = &'a Token<'a>>>(one: I, other: I) -> usize {
    let agree = |(a, b): &(&Token, &Token)| a.shape() == b.shape() && a.kind != Kind::Stack;
    one.zip(other).take(WIDEST).take_while(agree).count()
}

/// The most that three quarters of `lengths` reach.
fn usual(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    lengths[lengths.len() / 4]
}
