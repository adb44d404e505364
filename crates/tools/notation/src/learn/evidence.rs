//! What can be seen of a candidate and its rows.

use super::columns::is_like_disks;
use super::names::{commonest, holds};
use super::pairs::{Candidate, Row};
use super::window::{LONGEST_LINE, NUMBER, Window};
use crate::cues::{Cue, is_link};
use crate::pegs::belong_together;
use crate::token::{Kind, Token, is_letter};

impl Candidate<'_> {
    /// How many of its two columns vary as pegs do: among three names, differing within a row.
    pub fn varying_pegs(&self, window: &Window) -> usize {
        if self.lacks_source || self.names.len() < 3 || self.rows.len() < self.strays.max(3) {
            return 0;
        }
        let [firsts, seconds] =
            [0, 1].map(|side| commonest(self.rows.iter().map(|row| row.names[side])));
        let varying = [&firsts, &seconds].iter().filter(|names| names.len() > 1).count();

        let are_akin = firsts.iter().any(|name| holds(&seconds, name))
            || varying == 1 && belong_together(&self.names);
        let mut numbers: Vec<i64> =
            self.names.iter().filter_map(|name| name.parse().ok()).collect();
        numbers.sort_unstable();
        let are_uneven = matches!(numbers[..], [a, b, c] if b - a != c - b);
        let could_be_pegs = are_akin
            && !are_uneven
            && 4 * self.standstills() <= self.rows.len()
            && !self.is_drawing_or_sum(window);
        if could_be_pegs { varying } else { 0 }
    }

    /// Whether it is part of a sum, or of a drawing of the towers, where disks descend and a peg's
    /// name is followed by its disks.
    pub fn is_drawing_or_sum(&self, window: &Window) -> bool {
        let row = &self.rows[0];
        let has_stack = window.tokens[row.first..=row.second].windows(2).any(|pair| {
            pair[0].text == "[" && (pair[1].text == "]" || pair[1].kind == Kind::Number)
        });
        // Two disks can go from 3 to 1 with every move descending.
        let is_stacked =
            self.rows.len() > 3 || ["[", ":", "|"].contains(&window.tokens[row.first - 1].text);
        let descends = window.shapes[row.first] == NUMBER
            && is_stacked
            && self.rows.iter().all(|row| row.names[0] > row.names[1]);
        let is_sum = window.tokens[row.gap()]
            .iter()
            .any(|token| "=+^".contains(token.text) && token.kind == Kind::Mark);
        (has_stack || descends || is_sum) && !has_link(window, row)
    }

    /// Whether its names seem to belong to two different moves: another peg lies between them, or
    /// one bracket closes and the next opens.
    pub fn straddles(&self, window: &Window) -> bool {
        let row = &self.rows[0];
        let gap = &window.tokens[row.gap()];
        let is_peg = |text: &str| {
            self.names.contains(&text)
                || is_capital(text) && is_capital(row.names[0])
                || !is_letter(text) && belong_together(&[text, row.names[0]])
        };
        let closing =
            gap.iter().position(|token| ")]}".contains(token.text) && token.kind == Kind::Mark);
        let reopens = |closing| {
            gap[closing..].iter().any(|token: &Token| ["(", "[", "{"].contains(&token.text))
        };
        // In `de b a c`, the Spanish for "to" is also the name of a peg.
        let is_link = |text: &str| text == "a" && has_from(window, row);
        gap.iter()
            .any(|token| token.kind == Kind::Word && is_peg(token.text) && !is_link(token.text))
            || closing.is_some_and(reopens) && !has_link(window, row)
    }

    /// How many rows name the same peg twice.
    pub fn standstills(&self) -> usize {
        let is_still = |row: &&Row| row.names[0].eq_ignore_ascii_case(row.names[1]);
        if self.lacks_source { 0 } else { self.rows.iter().filter(is_still).count() }
    }

    pub fn has_disks_in(&self, side: usize) -> bool {
        is_like_disks(&self.rows.iter().map(|row| row.names[side]).collect::<Vec<_>>())
    }

    /// How many rows are on a line that names the third peg once, as the trace of a call does.
    pub fn calls(&self, window: &Window) -> usize {
        let is_call = |row: &&Row| {
            let line = window.lines[row.first].start..window.lines[row.second].end;
            let outside = (line.start..row.start).chain(row.end..line.end);
            let words = outside.filter(|&index| window.shapes[index] != NUMBER);
            let mut pegs = words
                .map(|index| window.tokens[index].text)
                .filter(|word| self.names.contains(word));
            line.len() < LONGEST_LINE
                && pegs.next().is_some_and(|third| !row.names.contains(&third))
                && pegs.next().is_none()
        };
        self.rows.iter().filter(is_call).count()
    }

    /// How many lines the rows start on.
    pub fn lines(&self, window: &Window) -> usize {
        self.rows.chunk_by(|a, b| window.lines[a.start] == window.lines[b.start]).count()
    }

    pub fn is_inline(&self, window: &Window) -> bool {
        4 * self.lines(window) <= 3 * self.rows.len()
    }

    pub fn spans_lines(&self, window: &Window) -> bool {
        window.lines[self.rows[0].first] != window.lines[self.rows[0].second]
    }
}

/// Whether one of the names is marked as the source.
pub fn has_from(window: &Window, row: &Row) -> bool {
    match window.direction_before(row.start, 0) {
        Some(Cue::To) => window.direction_before(row.second, row.first + 1) == Some(Cue::From),
        cue => cue == Some(Cue::From),
    }
}

/// Whether something between the names says that a disk goes from one to the other.
pub fn has_link(window: &Window, row: &Row) -> bool {
    let gap = &window.cues[row.gap()];
    gap.iter().any(|&cue| is_link(cue))
        || gap.contains(&Some(Cue::From)) && window.direction_before(row.start, 0) == Some(Cue::To)
}

/// Whether the second name is the source.
pub fn is_backwards(window: &Window, row: &Row) -> bool {
    let has = |cue| window.cues[row.gap()].contains(&Some(cue));
    if has(Cue::Arrow) || has(Cue::To) || window.direction_before(row.start, 0) == Some(Cue::From) {
        return false;
    }
    let is_bare = window.tokens[row.gap()].iter().all(|token| token.kind != Kind::Word);
    has(Cue::BackArrow) || has(Cue::From) || is_bare && heading_is_backwards(window, row)
}

/// Whether the last words above `row` have "to" just before "from", as a table's heading might.
fn heading_is_backwards(window: &Window, row: &Row) -> bool {
    let above =
        window.tokens[..window.lines[row.first].start].iter().rposition(|token| token.is_name());
    let heading = above.map_or(0..0, |index| window.lines[index].clone());
    let words = heading.filter(|&index| window.tokens[index].is_name());
    let cues: Vec<Option<Cue>> = words.map(|index| window.cues[index]).collect();
    cues.len() <= 4 && cues.windows(2).any(|pair| pair == [Some(Cue::To), Some(Cue::From)])
}

pub fn is_capital(name: &str) -> bool {
    is_letter(name) && name.starts_with(char::is_uppercase)
}
