//! Decides which of a move's numbers, if any, is its disk.

use std::ops::Range;

use super::columns::{Pair, is_like_disks};
use super::shapes::Extent;

/// A larger number is a disk's only if it is called one.
const LARGEST_UNCALLED: u32 = 100;

/// The column within `reach` that holds the disks. If there is none, the error may say what a
/// number does that shows it to be something else.
///
/// A wording that `is_base_case` moves the same disk every time.
pub fn disk_column(
    pair: &Pair,
    reach: Range<usize>,
    is_base_case: bool,
) -> Result<usize, Option<&'static str>> {
    if pair.lacks_source {
        return Ok(pair.columns[0]);
    }
    let is_free = |column: &usize| {
        pair.row()[*column].is_number()
            && !pair.columns.contains(column)
            && !pair.has_third_peg_in(*column)
    };
    let columns: Vec<usize> = reach.filter(is_free).collect();
    let (mut excuse, mut found) = (None, Vec::new());
    for &column in &columns {
        let numbers: Vec<u32> =
            pair.cells(column).iter().map(|cell| cell.parse().unwrap_or(u32::MAX)).collect();
        let (is_called, fits) = (pair.is_called_disk(column), is_like_disks(&numbers));
        let is_constant = numbers.iter().all(|&number| number == numbers[0]);
        if let Some(trend) = trend(&numbers, is_called).filter(|_| !(is_base_case && is_constant)) {
            excuse = excuse.filter(|_| !is_called).or(Some(trend));
            continue;
        }
        let is_likely = match numbers[..] {
            [only] => only > 1 && columns.len() == 1,
            _ => numbers.iter().all(|&number| number <= LARGEST_UNCALLED),
        };
        if is_called || fits || is_likely && !is_doubtful(pair, column) {
            found.push((!is_called, !fits, numbers[0] != 1, column));
        }
    }
    found.into_iter().min().map(|(.., column)| column).ok_or(excuse)
}

fn trend(numbers: &[u32], is_called_disk: bool) -> Option<&'static str> {
    let is_long = !is_called_disk && numbers.len() > 3;
    if numbers.len() < 2 {
        None
    } else if numbers.iter().all(|&number| number == numbers[0]) {
        Some("never changes")
    } else if numbers.is_sorted_by(|a, b| a < b) || is_long && numbers.is_sorted() {
        Some("counts up")
    } else {
        let falls = !is_called_disk && numbers.len() > 2 && numbers.is_sorted_by(|a, b| a > b);
        falls.then_some("counts down")
    }
}

/// Whether a number could belong to a time of day, or to whatever changes shape beside the moves.
fn is_doubtful(pair: &Pair, column: usize) -> bool {
    let is_time = matches!(pair.row()[..column], [.., hour, mark] if hour.is_number() && mark.is_one_of(":."));
    is_time
        || match pair.table.extent {
            Extent::StartOfLine => column > pair.columns[1],
            Extent::EndOfLine => column < pair.columns[0],
            Extent::WholeLine | Extent::Turn => false,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_and_constants_are_not_disks() {
        assert_eq!(trend(&[1, 2, 1, 3], false), None);
        assert_eq!(trend(&[1, 1, 1], true), Some("never changes"));
        assert_eq!(trend(&[0, 1, 2], true), Some("counts up"));
        assert_eq!(trend(&[7, 6, 5], false), Some("counts down"));
    }
}
