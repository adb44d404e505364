//! What can be seen of a table's columns, and of each two that might hold the pegs.

use std::cmp::Reverse;

use super::records::{Record, is_prefix};
use super::shapes::{Extent, SAMPLE, Table};
use crate::cues::{Cue, cue, cues, is_direction, is_link};
use crate::pegs::{belong_together, is_usual_name};
use crate::token::{Kind, is_capital, is_letter, same};

/// The moves of three disks, which are the fewest to visit every peg.
pub const LONG: usize = 7;
/// The most tokens between a word such as "from" and its peg.
const NEAR: usize = 4;

/// How far the second peg can be from the first, counting only columns that could hold one.
const MOST_APART: usize = 8;

/// The different names, commonest first, and otherwise in order of appearance.
pub fn commonest<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match counts.iter_mut().find(|(known, _)| same(known, name)) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(name, _)| name).collect()
}

pub fn holds(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| same(known, name))
}

/// The smallest disk makes every other move, and none of the rest.
pub fn is_like_disks<T: PartialEq>(column: &[T]) -> bool {
    let is_smallest = |first: usize| {
        column.iter().enumerate().all(|(row, cell)| (*cell == column[first]) == (row % 2 == first))
    };
    // The first move may be missing, if it shares its line with a prompt.
    column.len() > 2 && is_smallest(0) || column.len() > 4 && is_smallest(1)
}

/// Two columns that might be a move, with the rows in which they name one of three pegs.
#[derive(Clone, Debug)]
pub struct Pair<'a> {
    pub text: &'a str,
    pub table: &'a Table<'a>,
    pub columns: [usize; 2],
    /// Whether the first column is the disk, so that only the destination is given.
    pub lacks_source: bool,
    /// What is stuck to the front and the back of the names in each column.
    pub affixes: [[&'a str; 2]; 2],
    pub names: Vec<&'a str>,
    pub records: Vec<Record<'a>>,
    /// The two names in each record.
    pub moves: Vec<[&'a str; 2]>,
    /// How many rows of the sample had other names.
    pub strays: usize,
    /// Whether a title has these names too.
    pub are_known: bool,
    /// The cues in a typical row.
    pub cues: Vec<Option<Cue>>,
}

/// Each two columns of `table` that are worth a closer look. A title may have made two names `known`.
pub fn pairs<'a>(text: &'a str, table: &'a Table<'a>, known: Option<[&str; 2]>) -> Vec<Pair<'a>> {
    let sample = &table.records[..table.records.len().min(SAMPLE)];
    let row = table.row(sample[sample.len() / 2]);

    let cells = |column: usize| sample.iter().map(move |&record| table.row(record)[column].text);
    let varies = |column: usize| cells(column).any(|cell| !same(cell, row[column].text));
    // A peg may be called `source` or `to`.
    let cues = cues(row).into_iter().enumerate();
    let is_peg = |column: usize| is_usual_name(row[column].text) && varies(column);
    let cues: Vec<_> = cues.map(|(column, cue)| cue.filter(|_| !is_peg(column))).collect();
    // Any word might be a peg that never changes, if a link says so and no others do change.
    let varying_words = (0..table.width).filter(|&column| row[column].is_word() && varies(column));
    let may_be_constant = cues.iter().any(|&cue| is_link(cue)) && varying_words.count() < 2;
    let is_known = |name: &str| known.is_some_and(|known| holds(&known, name));
    let could_vary = |&column: &usize| {
        let name = row[column].text;
        let is_once = || row.iter().filter(|token| same(token.text, name)).count() == 1;
        let counts_up = || {
            sample.len() > 4
                && cells(column).map(|cell| cell.parse::<u64>().ok()).is_sorted_by(|a, b| a < b)
        };
        let is_familiar = is_letter(name) || is_usual_name(name) || is_known(name);
        let may_be_peg = is_familiar || may_be_constant && cues[column].is_none() && is_once();
        row[column].is_number() && !counts_up()
            || row[column].is_word() && (varies(column) || may_be_peg && !is_prefix(row, column))
    };

    let columns: Vec<usize> = (0..table.width).filter(could_vary).collect();

    let mut pairs = Vec::new();
    for (index, &first) in columns.iter().enumerate() {
        let reach =
            |&&second: &&usize| row[first..second].iter().all(|token| token.kind != Kind::Stack);
        for &second in columns[index + 1..].iter().take(MOST_APART).take_while(reach) {
            let mut pair = Pair {
                text,
                table,
                columns: [first, second],
                lacks_source: false,
                affixes: Default::default(),
                names: Vec::new(),
                records: sample.to_vec(),
                moves: cells(first).zip(cells(second)).map(<[&str; 2]>::from).collect(),
                strays: 0,
                are_known: cells(first).chain(cells(second)).all(is_known),
                cues: cues.clone(),
            };
            pair.lacks_source =
                row[first].is_number() && (row[second].is_word() || pair.has_disks_in(0));
            if pair.lacks_source || row[first].kind == row[second].kind {
                pair.strip_affixes();
                pair.keep_three_names();
                pairs.extend((!pair.moves.is_empty()).then_some(pair));
            }
        }
    }
    // Words that never change are no rivals to two columns that vary as pegs do.
    if pairs.iter().any(|pair| pair.varying() == 2) {
        pairs.retain(|pair| {
            pair.is_numeric() || pair.moves.iter().any(|names| *names != pair.moves[0])
        });
    }
    pairs
}

impl<'a> Pair<'a> {
    /// Takes off what a missing space has stuck to one column's names: the `nach` of `Anach C`.
    fn strip_affixes(&mut self) {
        let [firsts, seconds] = [0, 1].map(|side| self.names_in(side));
        if self.lacks_source || self.is_numeric() || firsts.iter().any(|name| holds(&seconds, name))
        {
            return;
        }
        for (side, names) in [firsts, seconds].iter().enumerate() {
            let [prefix, suffix] = affixes(names);
            self.affixes[side] = [prefix, suffix];
            for name in self.moves.iter_mut().map(|names| &mut names[side]) {
                *name = name.get(prefix.len()..name.len() - suffix.len()).unwrap_or(name);
            }
        }
    }

    fn keep_three_names(&mut self) {
        let skip = usize::from(self.lacks_source);
        self.names = commonest(self.moves.iter().flat_map(|names| names[skip..].to_vec()));
        self.names.truncate(3);
        let is_known =
            |names: &[&str; 2]| names[skip..].iter().all(|name| holds(&self.names, name));
        let rows = self.records.iter().zip(&self.moves).filter(|(_, names)| is_known(names));
        let all = self.moves.len();
        (self.records, self.moves) = rows.map(|(record, names)| (*record, *names)).unzip();
        self.strays = all - self.moves.len();
    }

    /// How many moves it would read, if the sample is typical.
    pub fn size(&self) -> usize {
        self.table.records.len() * self.moves.len() / (self.moves.len() + self.strays)
    }

    pub fn rows(&self) -> impl Iterator<Item = Record<'a>> + Clone {
        self.records.iter().map(|record| self.table.row(record))
    }

    /// A typical row. The first and the last are the likeliest to be titles.
    pub fn row(&self) -> Record<'a> {
        self.table.row(self.records[self.records.len() / 2])
    }

    pub fn cells(&self, column: usize) -> Vec<&'a str> {
        self.rows().map(|row| row[column].text).collect()
    }

    /// The tokens between the two columns.
    pub fn gap(&self) -> Record<'a> {
        &self.row()[self.columns[0] + 1..self.columns[1]]
    }

    pub fn gap_cues(&self) -> &[Option<Cue>] {
        &self.cues[self.columns[0] + 1..self.columns[1]]
    }

    pub fn is_numeric(&self) -> bool {
        self.row()[self.columns[1]].is_number()
    }

    pub fn spans_lines(&self) -> bool {
        let [first, second] = self.columns.map(|column| self.row()[column].at);
        self.table.extent == Extent::Turn && self.text[first..second].contains('\n')
    }

    fn names_in(&self, side: usize) -> Vec<&'a str> {
        commonest(self.moves.iter().map(|names| names[side]))
    }

    /// Whether the word for a disk comes just before `column`.
    pub fn is_called_disk(&self, column: usize) -> bool {
        let before = self.row()[..column].iter().rposition(|token| token.is_name());
        before.is_some_and(|before| self.cues[before] == Some(Cue::Disk))
    }

    /// Whether one side holds the numbers of disks, and not those of pegs.
    pub fn has_disks_in(&self, side: usize) -> bool {
        let (column, rows) = (self.columns[side], self.moves.len());
        let is_called_disk = self.is_called_disk(column);
        let fits = is_like_disks(&self.cells(column));
        let is_reached = side == 1 && is_link(self.cue_before(side));
        self.row()[column].is_number()
            && self.cue_before(side) != Some(Cue::From)
            && (is_called_disk && (fits || rows < 3) || fits && rows >= LONG - 1 && !is_reached)
    }

    /// The word or arrow that says which way a move goes, if there is one just before a side.
    pub fn cue_before(&self, side: usize) -> Option<Cue> {
        let (row, column) = (self.row(), self.columns[side]);
        let floor = if side == 0 { 0 } else { self.columns[0] + 1 };
        let near = (floor..column).rev().filter(|&index| !row[index].is_one_of(":=\"'")).take(NEAR);
        let mut near = near.take_while(|&index| {
            !row[index].is_number() && (!is_capital(row[index].text) || is_prefix(row, index))
        });
        self.cues[near.find(|&index| is_direction(self.cues[index]))?]
    }

    /// Whether the second column is the source.
    pub fn is_backwards(&self) -> bool {
        let has = |cue| self.gap_cues().contains(&Some(cue));
        let is_forwards = has(Cue::Arrow) || has(Cue::To) || self.cue_before(0) == Some(Cue::From);
        let is_bare = !self.gap().iter().any(|token| token.is_word());
        !self.lacks_source
            && !is_forwards
            && (has(Cue::BackArrow) || has(Cue::From) || is_bare && self.has_backwards_heading())
    }

    /// Whether the line above has "to" just before "from", as the heading of a table might.
    fn has_backwards_heading(&self) -> bool {
        let above = self.text[..self.table.records[0][0].at].rsplit('\n').skip(1);
        let heading = above.take(3).find(|line| line.contains(char::is_alphabetic)).unwrap_or("");
        let words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let cues: Vec<_> = words.map(cue).collect();
        cues.len() <= 4 && cues.windows(2).any(|two| two == [Some(Cue::To), Some(Cue::From)])
    }

    /// Whether a word marks one of the two as the source.
    pub fn has_from(&self) -> bool {
        match self.cue_before(0) {
            Some(Cue::To) => self.cue_before(1) == Some(Cue::From),
            cue => cue == Some(Cue::From),
        }
    }

    /// Whether a word or an arrow says that a disk goes from one to the other.
    pub fn has_link(&self) -> bool {
        // A link that leads to another number is that number's.
        let rival = self.gap().iter().rposition(|token| token.is_number() && self.is_numeric());
        self.gap_cues()[rival.unwrap_or(0)..].iter().any(|&cue| is_link(cue))
            || self.cue_before(0) == Some(Cue::To) && self.gap_cues().contains(&Some(Cue::From))
    }

    /// How many rows name the same peg twice.
    pub fn standstills(&self) -> usize {
        self.moves.iter().filter(|[one, other]| !self.lacks_source && same(one, other)).count()
    }

    /// How many of the two columns vary as pegs do: among three names, differing within a row.
    pub fn varying(&self) -> usize {
        let [firsts, seconds] = [0, 1].map(|side| self.names_in(side));
        let varying = [&firsts, &seconds].iter().filter(|names| names.len() > 1).count();
        let are_akin = firsts.iter().any(|name| holds(&seconds, name))
            || varying == 1 && belong_together(&self.names);

        let could_be_pegs = !self.lacks_source
            && (self.names.len() == 3
                || varying == 2 && self.moves.len() >= LONG && !self.is_numeric())
            && self.moves.len() >= (2 * self.strays).max(3)
            && are_akin
            && 4 * self.standstills() <= self.moves.len();
        if could_be_pegs { varying } else { 0 }
    }

    pub fn has_third_peg(&self) -> bool {
        (0..self.table.width).any(|column| self.has_third_peg_in(column))
    }

    /// Whether `column` keeps naming the peg that its row does not: `from A to C using B`.
    pub fn has_third_peg_in(&self, column: usize) -> bool {
        let is_third = |(cell, &[first, second]): (&str, &[&str; 2])| {
            let is_peg = holds(&self.names, cell)
                || self.names.len() < 3 && belong_together(&[first, second, cell]);
            is_peg && !holds(&[first, second], cell)
        };
        let thirds = self.cells(column).into_iter().zip(&self.moves).filter(|&row| is_third(row));
        // In a single row of numbers that could be chance, unless a word after the pegs brings it in.
        let is_telling = self.moves.len() > 1
            || !self.is_numeric()
            || column > self.columns[1] && self.row()[column - 1].is_word();
        is_telling && !self.is_called_disk(column) && 4 * thirds.count() > 3 * self.moves.len()
    }
}

/// What all of two or three names start with, and what they all end with.
fn affixes<'a>(names: &[&'a str]) -> [&'a str; 2] {
    let ([first, _] | [first, _, _]) = *names else { return ["", ""] };
    let cuts = || first.char_indices().map(|(at, _)| at);
    let starts_all = |prefix: &&str| {
        names.iter().all(|name| name.len() > prefix.len() && name.starts_with(prefix))
    };
    let prefix = cuts().map(|at| &first[..at]).rfind(starts_all).unwrap_or("");
    let ends_all = |suffix: &&str| {
        names.iter().all(|name| name.len() > prefix.len() + suffix.len() && name.ends_with(suffix))
    };
    [prefix, cuts().map(|at| &first[at..]).find(ends_all).unwrap_or("")]
}
