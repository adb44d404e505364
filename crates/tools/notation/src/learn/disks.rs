//! Decides which of a move's numbers, if any, is its disk.

use super::table::Table;
use crate::token::is_like_disks;

/// A larger number is a disk's only if it is called one.
const LARGEST_UNCALLED: u32 = 100;

/// The column that holds the disks. If there is none, the error may say what a
/// number does that shows it to be something else.
///
/// A wording that `is_base_case` moves the same disk every time.
pub fn disk_column(table: &Table, is_base_case: bool) -> Result<usize, Option<&'static str>> {
    if table.lacks_source {
        return Ok(table.columns[0]);
    }
    let (mut reason, mut found) = (None, Vec::new());
    let free = (0..table.row.len())
        .filter(|column| !table.columns.contains(column) && !table.has_third_peg_in(*column));
    for column in free.filter(|&column| table.row[column].is_number()) {
        let numbers: Vec<u32> =
            table.cells(column).iter().map(|cell| cell.parse().unwrap_or(u32::MAX)).collect();
        let (is_called, fits) = (table.is_called_disk(column), is_like_disks(&numbers));
        let is_smallest = is_base_case && !table.varies(column) && (is_called || numbers[0] <= 1);
        if let Some(trend) = trend(&numbers, is_called).filter(|_| !is_smallest) {
            // The number that is called the disk is the one that the user will ask about.
            reason = reason.filter(|_| !is_called).or(Some(trend));
        } else if is_called || fits || is_likely(table, column, &numbers) {
            found.push((!is_called, !fits, numbers[0] != 1, column));
        }
    }
    // Among several numbers that only could be the disk, none is.
    let are_guesses =
        found.len() > 1 && found.iter().all(|&(uncalled, unfit, ..)| uncalled && unfit);
    found.into_iter().min().filter(|_| !are_guesses).map(|(.., column)| column).ok_or(reason)
}

fn trend(numbers: &[u32], is_called_disk: bool) -> Option<&'static str> {
    if numbers.len() < 2 + usize::from(is_called_disk) {
        None
    } else if numbers.iter().all(|&number| number == numbers[0]) {
        Some("never changes")
    } else if numbers.is_sorted_by(|a, b| a < b) {
        Some("counts up")
    } else if !is_called_disk
        && is_like_disks(numbers)
        && numbers.iter().all(|number| !numbers.contains(&number.wrapping_add(1)))
    {
        Some("goes in steps of more than 1")
    } else {
        let falls = !is_called_disk && numbers.len() > 2 && numbers.is_sorted_by(|a, b| a > b);
        falls.then_some("counts down")
    }
}

/// Whether numbers are small, and no part of a time of day.
fn is_likely(table: &Table, column: usize, numbers: &[u32]) -> bool {
    let is_time =
        matches!(table.row[..column], [.., hour, mark] if hour.is_number() && mark.is_one_of(":."));
    let is_only_number = table.row.iter().filter(|token| token.is_number()).count()
        == 1 + 2 * usize::from(table.is_numeric());
    let is_small = numbers.iter().all(|&number| number <= LARGEST_UNCALLED);
    !is_time && is_small && (numbers.len() > 1 || numbers[0] > 1 && is_only_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_and_constants_are_not_disks() {
        assert_eq!(trend(&[1, 2, 1, 3], false), None);
        assert_eq!(trend(&[1, 1, 1], true), Some("never changes"));
        assert_eq!(trend(&[0, 1, 2], true), Some("counts up"));
        assert_eq!(trend(&[10, 20, 10], false), Some("goes in steps of more than 1"));
        assert_eq!(trend(&[7, 6, 5], false), Some("counts down"));
    }
}
