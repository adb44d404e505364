//! Rows that might be moves, and what can be seen of the two columns that would hold their pegs.

use std::ops::Range;

use super::affixes;
use super::rows::{Rows, layout, line_up};
use super::window::{Line, Site, Window};
use crate::cues::{Cue, NEAR, is_direction, is_link};
use crate::pegs::belong_together;
use crate::token::{
    Kind, Token, commonest, has_prefix, holds, is_capital, is_like_disks, is_prefix, same,
};
use crate::wording::Layout;

/// More rows than this would tell us nothing new.
const SAMPLE: usize = 64;
/// Fewer rows than this show no pattern, and could be titles.
pub const MANY: usize = 3;
/// The moves of three disks, if a prompt has spoilt one.
pub const LONG: usize = 6;

pub struct Table<'a> {
    pub window: &'a Window<'a>,
    /// The first few that name no more than three pegs, and the two names in each.
    pub sites: Vec<Site>,
    pub moves: Vec<[&'a str; 2]>,
    pub names: Vec<&'a str>,
    /// How many moves it would read, if the sample is typical.
    pub size: usize,
    /// Whether the first column is the disk, so that only the destination is given.
    pub lacks_source: bool,
    /// What is stuck to the front and the back of the names in each column.
    pub affixes: [[&'a str; 2]; 2],
    pub layout: Layout,
    pub columns: [usize; 2],
    pub rows: Rows<'a>,
    /// A typical row.
    pub row: &'a [Token<'a>],
}

impl<'a> Table<'a> {
    pub fn new(window: &'a Window<'a>, group: &[Site]) -> Option<Self> {
        let (tokens, sample) = (&window.tokens, &group[..group.len().min(SAMPLE)]);
        let [first, second] = sample[0];
        let mut moves: Vec<_> = sample.iter().map(|site| site.map(|at| tokens[at].text)).collect();
        let kind = |index: usize| (tokens[index].kind, has_prefix(tokens, index));
        let lacks_source = kind(first) != kind(second) || holds_disks(window, first, &moves, 0);
        if lacks_source && kind(first) != (Kind::Number, false)
            || holds_disks(window, second, &moves, 1)
        {
            return None;
        }
        let affixes = if tokens[first].is_word() && moves.len() >= MANY {
            affixes::strip(&mut moves)
        } else {
            Default::default()
        };
        let pegs = |names: &[&'a str; 2]| names[usize::from(lacks_source)..].to_vec();
        let mut names = commonest(moves.iter().flat_map(pegs));
        names.truncate(3);
        let is_known = |(_, two): &(Site, _)| pegs(two).iter().all(|name| holds(&names, name));
        let (sites, moves): (Vec<_>, Vec<_>) =
            sample.iter().copied().zip(moves).filter(is_known).unzip();
        if 2 * sites.len() < sample.len() {
            return None;
        }
        let names = commonest(moves.iter().flat_map(pegs));
        let (size, layout) = (group.len() * sites.len() / sample.len(), layout(window, &sites));
        let rows = line_up(window, &sites, layout);
        let (row, columns) = (rows.typical, [rows.lead, rows.lead + second - first]);
        Some(Table {
            window,
            sites,
            moves,
            names,
            size,
            lacks_source,
            affixes,
            layout,
            columns,
            rows,
            row,
        })
    }

    pub fn cells(&self, column: usize) -> Vec<&'a str> {
        self.rows.all.iter().filter_map(|row| Some(row.get(column)?.text)).collect()
    }

    pub fn varies(&self, column: usize) -> bool {
        let cells = self.cells(column);
        cells.iter().any(|cell| !same(cell, cells[0]))
    }

    /// A peg has no cue, even if it is called `to`.
    pub fn cue(&self, column: usize) -> Option<Cue> {
        self.rows.cues.get(column).copied().flatten().filter(|_| !self.columns.contains(&column))
    }

    /// Whether a line has nothing but the towers before a row, or after it.
    pub fn is_whole(&self, side: usize) -> bool {
        self.rows.beside[side].is_none_or(|kind| kind == Kind::Stack)
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.sites.iter().map(|site| &self.window.lines[site[0]])
    }

    /// Whether one of its lines is a typical line of `other`.
    pub fn shares_line(&self, other: &Table) -> bool {
        let typical = other.lines().nth(other.sites.len().min(LONG) / 2);
        self.lines().any(|line| typical.is_some_and(|typical| typical.at == line.at))
    }

    /// The columns between the two.
    pub fn gap(&self) -> Range<usize> {
        self.columns[0] + 1..self.columns[1]
    }

    pub fn gap_has(&self, cue: Cue) -> bool {
        self.gap().any(|column| self.cue(column) == Some(cue))
    }

    pub fn is_numeric(&self) -> bool {
        self.row[self.columns[1]].is_number()
    }

    /// Whether a word comes twice, as `rod` does in `rod A to rod C`.
    pub fn is_repeated(&self, column: usize) -> bool {
        let twins = (0..self.row.len().min(self.columns[1] + 2))
            .filter(|&other| self.row[other].text == self.row[column].text);
        let twins = twins.filter(|&twin| self.cue(twin).is_none());
        self.row[column].is_word() && twins.count() > 1
    }

    /// The cue of the last word or number before `column`.
    pub fn label(&self, column: usize) -> Option<Cue> {
        self.cue(self.row[..column].iter().rposition(Token::is_name)?)
    }

    pub fn is_called_disk(&self, column: usize) -> bool {
        self.row[column].is_number() && self.label(column) == Some(Cue::Disk)
    }

    pub fn names_its_disk(&self) -> bool {
        (0..self.row.len()).any(|column| self.is_called_disk(column))
    }

    /// Whether `column` could hold a peg as well as the two that we have in mind.
    pub fn is_like_peg(&self, column: usize) -> bool {
        let token = self.row[column];
        is_capital(token.text) && !is_prefix(self.row, column)
            || token.is_number()
                && self.is_numeric()
                && !matches!(self.label(column), Some(Cue::Disk | Cue::Move))
            || token.is_word()
                && holds(&self.names, token.text)
                && token.text != "a"
                && self.cue(column).is_none()
    }

    /// Whether a third peg seems to stand between the two.
    pub fn has_rival(&self) -> bool {
        self.gap().any(|column| self.is_like_peg(column))
    }

    /// The word or arrow that gives a peg its role, if there is one just before `column`.
    pub fn cue_before(&self, column: usize) -> Option<Cue> {
        let near = (0..column).rev().filter(|&at| !self.row[at].is_one_of(":=\"'")).take(NEAR);
        let is_field =
            |at| self.columns.contains(&at) || self.row[at].is_number() || self.is_like_peg(at);
        let mut cues = near.take_while(|&at| !is_field(at)).map(|at| self.cue(at));
        cues.find(|&cue| is_direction(cue) || cue == Some(Cue::Via))?
    }

    /// Whether the second column is the source.
    pub fn is_backwards(&self) -> bool {
        let is_forwards = self.gap_has(Cue::Arrow)
            || self.gap_has(Cue::To)
            || self.cue_before(self.columns[0]) == Some(Cue::From);
        let has_heading = self.headings() == [Cue::To, Cue::From]
            && !self.row[self.gap()].iter().any(Token::is_word);
        !self.lacks_source
            && !is_forwards
            && (self.gap_has(Cue::BackArrow) || self.gap_has(Cue::From) || has_heading)
    }

    /// The last two cues where the heading of a table would be, other than "disk" and "move".
    pub fn headings(&self) -> Vec<Cue> {
        const MOST_COLUMNS: usize = 8;
        let Window { tokens, lines, cues, .. } = self.window;
        let above =
            (0..lines[self.sites[0][0]].tokens.start).rev().filter(|&at| tokens[at].is_name());
        let above = above.take(MOST_COLUMNS).filter_map(|at| cues[at]);
        let above = above.filter(|cue| !matches!(cue, Cue::Disk | Cue::Move));
        let mut headings: Vec<Cue> = above.take(2).collect();
        headings.reverse();
        headings
    }

    /// Whether a word marks one of the two as the source.
    pub fn has_from(&self) -> bool {
        let cues = self.columns.map(|column| self.cue_before(column));
        matches!(cues, [Some(Cue::From), _] | [Some(Cue::To), Some(Cue::From)])
    }

    /// Whether a word or an arrow says that a disk goes from one to the other.
    pub fn has_link(&self) -> bool {
        // A link that leads to another peg is that peg's.
        let mut own = self.gap().rev().take_while(|&column| !self.is_like_peg(column));
        own.any(|column| is_link(self.cue(column)))
            || self.cue_before(self.columns[0]) == Some(Cue::To) && self.gap_has(Cue::From)
    }

    /// How many rows name the same peg twice.
    pub fn standstills(&self) -> usize {
        self.moves.iter().filter(|[one, other]| !self.lacks_source && same(one, other)).count()
    }

    /// Whether `column` keeps naming the peg that its row does not: `from A to C using B`.
    pub fn has_third_peg_in(&self, column: usize) -> bool {
        let is_third = |(cell, two): &(&str, &[&str; 2])| {
            (holds(&self.names, cell) || belong_together(&[two[0], two[1], cell]))
                && !holds(*two, cell)
        };
        let cells = self
            .rows
            .all
            .iter()
            .zip(&self.moves)
            .filter_map(|(row, two)| Some((row.get(column)?.text, two)));
        let thirds = || cells.filter(is_third).count();
        // In a single row of numbers that could be chance.
        let is_telling = (self.moves.len() > 1 || !self.is_numeric()) && self.cue(column).is_none();
        self.is_like_peg(column) && self.cue_before(column) == Some(Cue::Via)
            || is_telling && !self.is_called_disk(column) && 4 * thirds() > 3 * self.moves.len()
    }

    pub fn has_third_peg(&self) -> bool {
        (0..self.row.len()).any(|column| self.has_third_peg_in(column))
    }
}

/// Whether one `side` of `moves`, which starts at `index`, holds the numbers of disks.
fn holds_disks(window: &Window, index: usize, moves: &[[&str; 2]], side: usize) -> bool {
    let Window { tokens, cues, lines, .. } = window;
    let before = (lines[index].tokens.start..index).rev().filter(|&at| tokens[at].is_name());
    let mut before = before.take(2).take_while(|&at| tokens[at].is_word()).map(|at| cues[at]);
    let cells: Vec<&str> = moves.iter().map(|names| names[side]).collect();
    // The disk that makes every other move has the least number, or the greatest.
    let is_between =
        cells.iter().any(|cell| *cell < cells[0]) && cells.iter().any(|cell| *cell > cells[0]);
    let fits = !is_between && cells.len() >= LONG && is_like_disks(&cells);
    // In `Move disk 1 to 2`, the 1 may be a peg: two moves leave the start, but no disk moves twice.
    let is_source = side == 0
        && moves.len() >= MANY
        && cells[0] == cells[1]
        && belong_together(&moves.concat())
        && moves.iter().all(|[one, other]| one != other);
    tokens[index].is_number()
        && !is_source
        && (before.clone().next() == Some(Some(Cue::Disk)) || fits && !before.any(is_direction))
}

/// Asks a `question` of the table whose names stand on both sides of each `link` in `text`.
#[cfg(test)]
pub fn ask<T>(text: &str, link: &str, question: impl Fn(&Table) -> T) -> T {
    let window = Window::plain(text);
    question(&Table::new(&window, &window.sites_around(link)).unwrap())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fourth_name_leaves_its_row_out() {
        assert_eq!(ask("A > B\nA > C\nB > D\nB > C", ">", |table| table.size), 3);
    }

    #[test]
    fn a_word_or_a_heading_can_put_the_destination_first() {
        assert!(ask("C from A", "from", |table| table.is_backwards()));
        assert!(ask("to,from\nC;A", ";", |table| table.is_backwards()));
        assert!(!ask("A;C", ";", |table| table.is_backwards()));
    }

    #[test]
    fn a_disk_is_no_source() {
        assert!(ask("disk 1 to 3", "to", |table| table.lacks_source));
        assert!(!ask("peg 1 to 3", "to", |table| table.lacks_source));
    }
}
