//! Gathers the places where two names have the same text between them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::columns::is_like_disks;
use super::names::{self, commonest, holds};
use super::plausible::{LONG, is_plausible};
use super::window::{LINE_BREAK, NUMBER, Window};
use crate::cues::Cue;

/// The most tokens between the two pegs of a move.
const WIDEST_GAP: usize = 16;
/// How many of its neighbours may be needed to tell a move from something like it.
const DEEPEST: usize = 16;

/// Two names that might be a move. The numbers are indices of tokens.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// Where the first name starts.
    pub start: usize,
    /// Its last token.
    pub first: usize,
    /// The first token of the second name.
    pub second: usize,
    /// Just after that name.
    pub end: usize,
    pub names: [&'a str; 2],
}

impl Row<'_> {
    /// The tokens between the names.
    pub fn gap(&self) -> Range<usize> {
        self.first + 1..self.second
    }
}

/// Rows that might be all the moves.
#[derive(Debug)]
pub struct Candidate<'a> {
    pub rows: Vec<Row<'a>>,
    /// Up to three.
    pub names: Vec<&'a str>,
    /// How many more rows were alike, but had other names.
    pub strays: usize,
    /// What is stuck to the front and the back of each of the two names.
    pub affixes: [[&'a str; 2]; 2],
    /// Whether the first name is a disk's, so that only the destination is given.
    pub lacks_source: bool,
}

pub fn candidates<'a>(window: &Window<'a>) -> Vec<Candidate<'a>> {
    let is_name = |&index: &usize| window.tokens.get(index).is_some_and(|token| token.is_name());
    let key = |&(first, second): &(usize, usize)| {
        let are_numbers = [first, second].map(|index| window.shapes[index] == NUMBER);
        let are_joined = window.tokens[first].end() == window.tokens[second].at;
        (are_numbers, are_joined, &window.shapes[first + 1..second])
    };
    let could_be_move = |pair: &(usize, usize)| {
        let (are_numbers, _, gap) = key(pair);
        // A move on several lines has to say which part is which.
        let is_labelled = || window.direction_before(pair.1, pair.0).is_some();
        are_numbers != [false, true] && (!gap.contains(&LINE_BREAK) || is_labelled())
    };
    let row = |&(first, second): &(usize, usize)| {
        let names = [first, second].map(|index| window.tokens[index].text);
        Row { start: first, first, second, end: second + 1, names }
    };
    let mut found = Vec::new();
    for width in 0..=WIDEST_GAP {
        let firsts = (0..window.tokens.len())
            .filter(|first| is_name(first) && is_name(&(first + 1 + width)));
        let mut groups: BTreeMap<_, Vec<Row>> = BTreeMap::new();
        for pair in firsts.map(|first| (first, first + 1 + width)).filter(could_be_move) {
            groups.entry(key(&pair)).or_default().push(row(&pair));
        }
        for mut rows in groups.into_values() {
            if starts_in_title(window, &rows) {
                rows.remove(0);
            }
            refine(window, rows, 0, &mut found);
        }
    }
    found
}

/// Where a move takes several lines, a title's last word can pair up with the first move's peg,
/// and so put every row out of step.
fn starts_in_title(window: &Window, rows: &[Row]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    let lead = |row: &Row| window.words_before(row.first).collect::<Vec<_>>();
    window.lines[first.first] != window.lines[first.second]
        && lead(second) == lead(third)
        && !lead(first).ends_with(&lead(second))
}

/// Adds the candidate that `rows` make. If they are a mixture, it also adds those that they make
/// when sorted by one more neighbour, and so on.
fn refine<'a>(
    window: &Window<'a>,
    rows: Vec<Row<'a>>,
    depth: usize,
    found: &mut Vec<Candidate<'a>>,
) {
    if are_apart(window, &rows) {
        let candidate = Candidate::new(window, &rows);
        let calls = candidate.calls(window);
        let is_pure = candidate.strays == 0 && (calls == 0 || calls == rows.len());
        if !candidate.rows.is_empty() && is_plausible(window, &candidate) {
            found.push(candidate);
        }
        if is_pure {
            return;
        }
    }
    for depth in depth..DEEPEST {
        let mut kinds: BTreeMap<_, Vec<Row>> = BTreeMap::new();
        for row in &rows {
            kinds.entry(neighbour(window, row, depth)).or_default().push(*row);
        }
        if kinds.len() > 1 {
            return kinds.into_values().for_each(|rows| refine(window, rows, depth + 1, found));
        }
    }
}

/// Rows must not overlap, and one that runs into the line of the next is made of two moves.
fn are_apart(window: &Window, rows: &[Row]) -> bool {
    let reach = |row: &Row| {
        let line = &window.lines[row.second];
        if line.contains(&row.first) { row.end } else { line.end }
    };
    rows.windows(2).all(|pair| reach(&pair[0]) <= pair[1].start)
}

/// First whether the names are single characters, then the shapes to the left and right in turn.
fn neighbour(window: &Window, row: &Row, depth: usize) -> u32 {
    let (left, right) = (window.lines[row.first].start - 1, window.lines[row.second].end);
    match depth {
        0 => u32::from(row.names.iter().all(|name| name.chars().count() == 1)),
        _ if depth % 2 == 1 => window.shapes[row.first.saturating_sub(depth.div_ceil(2)).max(left)],
        _ => window.shapes[(row.second + depth / 2).min(right)],
    }
}

impl<'a> Candidate<'a> {
    fn new(window: &Window<'a>, rows: &[Row<'a>]) -> Candidate<'a> {
        let is_number = |index: usize| window.shapes[index] == NUMBER;
        let (first, second) = (rows[0].first, rows[0].second);
        let starts_with_disk = || {
            let is_labelled = window.cues[first - 1] == Some(Cue::Disk);
            let has_disks = is_like_disks(&rows.iter().map(|row| row.names[0]).collect::<Vec<_>>());
            (has_disks || rows.len() < 3)
                && (is_labelled || rows.len() >= LONG)
                && window.direction_before(first, 0) != Some(Cue::From)
        };
        let lacks_source = is_number(first) && (!is_number(second) || starts_with_disk());
        let plain = Candidate::of_commonest(rows.to_vec(), lacks_source, Default::default());
        let has_few = |side: usize| commonest(rows.iter().map(|row| row.names[side])).len() <= 3;
        if plain.strays == 0 || is_number(first) || !has_few(0) || !has_few(1) {
            return plain;
        }
        // Each column has three names, but they are not yet the same three.
        let mut wider = rows.to_vec();
        names::widen(window, &mut wider);
        let mut stripped = rows.to_vec();
        let affixes = [0, 1].map(|side| names::strip_affixes(&mut stripped, side));
        let others = [(wider, Default::default()), (stripped, affixes)].into_iter();
        let mut others =
            others.map(|(rows, affixes)| Candidate::of_commonest(rows, false, affixes));
        others.find(|other| other.strays == 0 && are_apart(window, &other.rows)).unwrap_or(plain)
    }

    fn of_commonest(
        mut rows: Vec<Row<'a>>,
        lacks_source: bool,
        affixes: [[&'a str; 2]; 2],
    ) -> Self {
        let pegs = |row: &Row<'a>| row.names.into_iter().skip(usize::from(lacks_source));
        let mut names = commonest(rows.iter().flat_map(pegs));
        names.truncate(3);
        let all = rows.len();
        rows.retain(|row| pegs(row).all(|name| holds(&names, name)));
        Candidate { strays: all - rows.len(), rows, names, affixes, lacks_source }
    }
}
