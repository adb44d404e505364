//! Stage 2: groups records that have the same shape, and lines them up as a table.
//!
//! A program may print something that changes shape beside each move, such as its stack of calls.
//! So lines are also grouped if only their starts agree, or only their ends.

use std::collections::BTreeMap;

use super::records::{Record, WIDEST};
use crate::token::Token;

/// More rows than this would tell us nothing new.
pub const SAMPLE: usize = 64;

/// How much of each record a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    /// A turn of a period, which takes no notice of lines.
    Turn,
    EndOfLine,
    StartOfLine,
    WholeLine,
}

#[derive(Clone, Debug)]
pub struct Table<'a> {
    pub records: Vec<Record<'a>>,
    pub width: usize,
    pub extent: Extent,
}

impl<'a> Table<'a> {
    /// The part of `record` that is in the table.
    pub fn row(&self, record: Record<'a>) -> Record<'a> {
        match self.extent {
            Extent::EndOfLine | Extent::WholeLine => &record[record.len() - self.width..],
            Extent::StartOfLine | Extent::Turn => &record[..self.width],
        }
    }
}

pub fn of_lines<'a>(lines: &'a [Vec<Token<'a>>]) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    for extent in [Extent::StartOfLine, Extent::EndOfLine] {
        let cut = |line: &'a Vec<Token<'a>>| match extent {
            Extent::EndOfLine => &line[line.len().saturating_sub(2 * WIDEST)..],
            _ => &line[..line.len().min(2 * WIDEST)],
        };
        let records = lines.iter().map(cut).collect();
        widen(Table { records, width: 0, extent }, &mut tables);
    }
    tables
}

/// A short last turn in the sample gives two tables: one without it, and one only as wide as it is.
pub fn of_turns<'a>(turns: &[Record<'a>]) -> Vec<Table<'a>> {
    let mut widths = vec![turns[0].len(), turns[turns.len().min(SAMPLE) - 1].len()];
    widths.dedup();
    let table = |width| {
        let records = turns.iter().copied().filter(|turn| turn.len() >= width).collect();
        Table { records, width, extent: Extent::Turn }
    };
    widths.into_iter().map(table).filter(|table| table.records.len() > 1).collect()
}

/// Sorts the records by the shape of one more token, again and again. A table is kept where its
/// records really part ways, and not where they only lose a title or a slip.
fn widen<'a>(table: Table<'a>, tables: &mut Vec<Table<'a>>) {
    let Table { ref records, width, extent } = table;
    let mut kinds: BTreeMap<Option<&str>, Vec<usize>> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        let next = match extent {
            Extent::EndOfLine => record.iter().nth_back(width),
            _ => record.get(width),
        };
        kinds.entry(next.map(Token::shape)).or_default().push(index);
    }
    let is_nearly_all = |kind: &Vec<usize>| {
        let is_unbroken = kind[kind.len() - 1] - kind[0] < kind.len();
        // Three rows are more likely three moves than two and a title.
        let is_two_of_three = kind.len() == 2 && records.len() == 3;
        4 * kind.len() >= 3 * records.len()
            || is_unbroken && 2 * kind.len() >= records.len() && !is_two_of_three
    };
    if width == WIDEST || width > 1 && !kinds.values().any(is_nearly_all) {
        tables.push(table.clone());
    }
    for (next, kind) in kinds.into_iter().filter(|_| width < WIDEST) {
        // A prompt may run into the first move.
        let prompted =
            kind[0].checked_sub(1).filter(|_| next.is_none() && extent == Extent::EndOfLine);
        let records = prompted.iter().chain(&kind).map(|&index| records[index]).collect();
        match next {
            Some(_) => widen(Table { records, width: width + 1, extent }, tables),
            None if extent == Extent::EndOfLine && prompted.is_none() => {} // The starts give these.
            None => tables.push(Table { records, width, extent: Extent::WholeLine }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::records::lines;

    /// The extent, length and width of the longest table.
    fn longest(text: &str) -> (Extent, usize, usize) {
        let lines = lines(text, 100);
        let tables = of_lines(&lines);
        let table = tables.iter().max_by_key(|table| table.records.len()).unwrap();
        (table.extent, table.records.len(), table.width)
    }

    #[test]
    fn a_title_does_not_shorten_the_rows() {
        assert_eq!(longest("A > C\n1. A > B\n2. A > C\n3. B > C"), (Extent::WholeLine, 3, 5));
    }

    #[test]
    fn lines_may_agree_at_one_end_only() {
        assert_eq!(longest("A > B 1\nA > C\nB > C ?"), (Extent::StartOfLine, 3, 3));
        assert_eq!(longest("1 A > B\nA > C\n? B > C"), (Extent::EndOfLine, 3, 3));
    }
}
