//! Lines up a group of sites as rows, with as much as they share on each side.
//!
//! ```text
//!  beside   |   lead    |  site  | tail |   beside
//! How many? | Move from | A to C |  .   |
//!           | Move from | A to B |  .   | [3] [2] [1]
//! ```

use std::iter::Rev;
use std::ops::Range;
use std::slice::Iter;

use super::window::{Site, WIDEST, Window};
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
        // Even with two moves on a line, half of them follow another.
        true if 4 * sharing >= sites.len() => Layout::Inline,
        true => Layout::Anywhere,
    }
}

/// Widens the rows to the left and then to the right, as long as most have the same shape.
pub fn line_up<'a>(window: &'a Window, sites: &[Site], layout: Layout) -> Rows<'a> {
    let (group, rows) = (Group { window, sites, layout }, 0..sites.len());
    let typical = group.typical();
    let leads = group.leads_like(typical);
    let lead = usual(leads.clone()).min(group.longest_lead(&leads));

    let after = |row: usize| group.after(row, lead);
    let tails: Vec<usize> = rows.clone().map(|row| shared(after(row), after(typical))).collect();
    // No comma follows the last move on a line.
    let tail = usual(tails[..tails.len() - usize::from(group.is_periodic())].to_vec());

    let span = |row: usize| sites[row][0] - lead..sites[row][1] + 1 + tails[row].min(tail);
    let row = |row: usize| if leads[row] < lead { &[] } else { &window.tokens[span(row)] };
    let mut by_length: Vec<usize> = rows.clone().collect();
    by_length.sort_by_key(|&row| after(row).len());
    let middle = sites.len() / 2;
    let beside = [group.before(middle).nth(lead), after(by_length[middle]).nth(tail)];
    Rows {
        all: rows.map(row).collect(),
        typical: row(typical),
        cues: window.cues[span(typical)].to_vec(),
        lead,
        beside: beside.map(|token| Some(token?.kind)),
    }
}

struct Group<'a, 's> {
    window: &'a Window<'a>,
    sites: &'s [Site],
    layout: Layout,
}

impl<'a> Group<'a, '_> {
    /// Whether one row runs on into the next, so that no line shows where a move starts.
    fn is_periodic(&self) -> bool {
        self.layout != Layout::Anywhere && self.sites.len() > 1
    }

    /// The tokens that a row can spread over, from one of its own.
    fn bounds(&self, token: usize) -> Range<usize> {
        match self.layout {
            Layout::SeveralLines if self.is_periodic() => 0..self.window.tokens.len(),
            _ => self.window.lines[token].tokens.clone(),
        }
    }

    /// The tokens before a site, backwards, as far as the last site.
    fn before(&self, row: usize) -> Rev<Iter<'a, Token<'a>>> {
        let after_last = self.sites[..row].last().map_or(0, |last| last[1] + 1);
        let first = self.sites[row][0];
        self.window.tokens[self.bounds(first).start.max(after_last)..first].iter().rev()
    }

    /// The tokens after a site, as far as the `lead` of the next.
    fn after(&self, row: usize, lead: usize) -> Iter<'a, Token<'a>> {
        let next = self.sites.get(row + 1).map_or(usize::MAX, |next| next[0].saturating_sub(lead));
        let last = self.sites[row][1];
        self.window.tokens[last + 1..self.bounds(last).end.min(next).max(last + 1)].iter()
    }

    /// How much of its lead each row shares with the `model`.
    fn leads_like(&self, model: usize) -> Vec<usize> {
        (0..self.sites.len()).map(|row| shared(self.before(row), self.before(model))).collect()
    }

    /// The better of two rows in the middle, as one may be a slip.
    fn typical(&self) -> usize {
        let count = self.sites.len();
        let middle = [count.div_ceil(2).min(count - 1), (count - 1) / 2].into_iter();
        middle.max_by_key(|&row| usual(self.leads_like(row))).unwrap_or(0)
    }

    /// Where a move has to start, however much more the rows share.
    fn longest_lead(&self, leads: &[usize]) -> usize {
        if self.is_periodic() {
            // Only the first row shows where one move ends and the next starts.
            let is_same =
                |(a, b): &(&Token, &Token)| a.text == b.text || a.is_number() && b.is_number();
            return self.before(0).zip(self.before(leads.len() - 1)).take_while(is_same).count();
        }
        // What some lines do without is an indent or a prompt.
        let is_whole_lead = |&row: &usize| {
            leads[row] == self.before(row).len() && self.before(row).any(Token::is_word)
        };
        (0..leads.len()).filter(is_whole_lead).map(|row| leads[row]).min().unwrap_or(WIDEST)
    }
}

/// For how many tokens two rows have the same shape. The towers are no part of a move.
fn shared<'a, I: Iterator<Item = &'a Token<'a>>>(one: I, other: I) -> usize {
    let agree = |(a, b): &(&Token, &Token)| a.shape() == b.shape() && a.kind != Kind::Stack;
    one.zip(other).take(WIDEST).take_while(agree).count()
}

/// The most that three quarters of `lengths` reach, so that a prompt or a slip spoils nothing.
fn usual(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    lengths[lengths.len() / 4]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The layout and a typical row, where each `>` has a name on both sides.
    fn lined_up(text: &str) -> (Layout, String) {
        let window = Window::plain(text);
        let sites = window.sites_around(">");
        let layout = layout(&window, &sites);
        let row = line_up(&window, &sites, layout).typical;
        (layout, row.iter().map(|token| token.text).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_row_is_what_most_lines_share() {
        let text = "Size? 1: A > C.\n2: A > C.\n3: A > C. Half!\n4: A > C.\n5: A > C.";
        assert_eq!(lined_up(text), (Layout::Anywhere, "3 : A > C .".into()));
    }

    #[test]
    fn an_indent_is_no_part_of_a_row() {
        let text = "| go A > C\n| go A > C\ngo A > C\n| go A > C\n| go A > C";
        assert_eq!(lined_up(text), (Layout::Anywhere, "go A > C".into()));
    }

    #[test]
    fn the_first_move_on_a_line_shows_where_a_row_starts() {
        assert_eq!(lined_up("(A > C), (A > C), (A > C)"), (Layout::Inline, "( A > C ) ,".into()));
    }
}
