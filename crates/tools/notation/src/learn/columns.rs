//! Decides which of a move's numbers, if any, is its disk.

use super::context::{Draft, Place};
use super::pairs::Row;
use super::window::Window;
use crate::pegs::belong_together;
use crate::wording::Part;

/// A larger number is a disk's only if it is called one.
const LARGEST_UNLABELLED: u32 = 100;

pub struct Disks {
    /// For each draft, the index of the part that is the disk.
    pub columns: Vec<Option<usize>>,
    pub numbers: Vec<u32>,
}

/// The same number in each row of one draft.
struct Column {
    part: usize,
    /// Each row's place in the text, and its number.
    cells: Vec<(usize, u32)>,
    is_labelled: bool,
    /// Whether it could belong to a drawing of the towers, or to a time of day.
    is_doubtful: bool,
}

/// The smallest disk makes every other move, and no other disk makes two of the rest in a row.
pub fn is_like_disks<T: PartialEq>(column: &[T]) -> bool {
    let fits = |(index, cell): (usize, &T)| (*cell == column[0]) == (index % 2 == 0);
    column.len() > 2 && column.iter().enumerate().all(fits)
}

/// Finds the disks, or else says what a number does that shows it to be something else.
pub fn find_disk(window: &Window, drafts: &[Draft]) -> Result<Disks, Option<&'static str>> {
    let columns: Vec<Vec<Column>> = drafts.iter().map(|draft| columns(window, draft)).collect();
    // Each way of taking a column from each draft that has any.
    let mut choices: Vec<Vec<Option<&Column>>> = vec![Vec::new()];
    for own in &columns {
        let options: Vec<_> =
            if own.is_empty() { vec![None] } else { own.iter().map(Some).collect() };
        let extend = |choice: &Vec<_>| {
            options.iter().map(|&option| [&choice[..], &[option]].concat()).collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extend).collect();
    }
    let mut excuse = None;
    let mut best = None;
    for choice in choices {
        let chosen = || choice.iter().flatten();
        let mut cells: Vec<_> = chosen().flat_map(|column| &column.cells).collect();
        cells.sort_unstable();
        let numbers: Vec<u32> = cells.into_iter().map(|&(_, number)| number).collect();
        let is_labelled = chosen().any(|column| column.is_labelled);
        let is_small = numbers.iter().all(|&number| number <= LARGEST_UNLABELLED);
        let is_doubtful = chosen().any(|column| column.is_doubtful);
        let is_disk = match numbers[..] {
            [] => false,
            [only] => {
                is_labelled
                    || drafts[0].lacks_source
                    || only > 1 && columns.iter().flatten().count() == 1 && !is_doubtful
            }
            _ if drafts[0].lacks_source => true,
            _ => match trend(&numbers, is_labelled) {
                Some(trend) => {
                    excuse = excuse.filter(|_| !is_labelled).or(Some(trend));
                    false
                }
                None => is_labelled || is_like_disks(&numbers) || is_small && !is_doubtful,
            },
        };
        let rank = (is_labelled, is_like_disks(&numbers), numbers.first() == Some(&1));
        if is_disk && best.as_ref().is_none_or(|(best, _)| rank > *best) {
            let columns = choice.iter().map(|column| column.map(|column| column.part)).collect();
            best = Some((rank, Disks { columns, numbers }));
        }
    }
    best.map(|(_, disks)| disks).ok_or(excuse)
}

fn trend(numbers: &[u32], is_labelled: bool) -> Option<&'static str> {
    let is_long = !is_labelled && numbers.len() > 3;
    if numbers.iter().all(|&number| number == numbers[0]) {
        Some("never changes")
    } else if numbers.is_sorted_by(|a, b| a < b) || is_long && numbers.is_sorted() {
        Some("counts up")
    } else {
        (!is_labelled && numbers.len() > 2 && numbers.is_sorted_by(|a, b| a > b))
            .then_some("counts down")
    }
}

fn columns(window: &Window, draft: &Draft) -> Vec<Column> {
    let is_mark = |index: Option<usize>, marks: &str| matches!(index.and_then(|index| draft.parts.get(index)), Some((_, Part::Literal(mark))) if marks.contains(mark.as_str()));
    let is_number = |index: Option<usize>| {
        matches!(index.and_then(|index| draft.parts.get(index)), Some((_, Part::Number)))
    };
    let numbers = draft.parts.iter().enumerate().filter(|(_, (_, part))| *part == Part::Number);
    numbers
        .filter(|(_, (place, _))| !draft.lacks_source || *place == Place::Between(0))
        .map(|(part, &(place, _))| {
            let cell = |row| {
                let token = window
                    .tokens
                    .get(place.in_row(row))
                    .filter(|token| token.kind == crate::token::Kind::Number)?;
                Some((token.at, token.text.parse().unwrap_or(u32::MAX)))
            };
            let is_time = is_mark(part.checked_sub(1), ":.") && is_number(part.checked_sub(2));
            let is_in_drawing = match place {
                Place::Before(_) => !draft.is_whole,
                Place::Between(_) => false,
                Place::After(_) => !draft.ends_line,
            };
            Column {
                part,
                cells: draft.rows.iter().filter_map(cell).collect(),
                is_labelled: draft.is_labelled(window, part),
                is_doubtful: is_time || is_in_drawing && !draft.is_free,
            }
        })
        .filter(|column| !is_spare_peg(window, draft, column))
        .collect()
}

/// Whether a column keeps naming the peg that its move does not: `from 1 to 2 using 3`.
fn is_spare_peg(window: &Window, draft: &Draft, column: &Column) -> bool {
    let place = draft.parts[column.part].0;
    let is_third = |row: &&Row| {
        let name = window.tokens.get(place.in_row(row)).map_or("", |token| token.text);
        !row.names.contains(&name) && belong_together(&[row.names[0], row.names[1], name])
    };
    // In a single row that could be chance, unless a word after the pegs brings it in.
    let is_telling = draft.rows.len() > 1
        || matches!(place, Place::After(_)) && draft.parts[column.part - 1].1.is_word();
    is_telling
        && !column.is_labelled
        && !draft.lacks_source
        && 4 * draft.rows.iter().filter(is_third).count() > 3 * draft.rows.len()
}
