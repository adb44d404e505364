//! Numbers that count how often they are compared, so that the techniques need no counter.

use std::cell::Cell;
use std::cmp::Ordering;

/// The comparisons that `work` makes among `values`.
pub fn comparisons(values: &[u32], work: impl FnOnce(&[Counted])) -> u32 {
    let count = Cell::new(0);
    let items: Vec<Counted> =
        values.iter().map(|&value| Counted { value, count: &count }).collect();
    work(&items);
    count.get()
}

#[derive(Clone, PartialEq, Eq)]
pub struct Counted<'a> {
    value: u32,
    count: &'a Cell<u32>,
}

impl Ord for Counted<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.count.set(self.count.get() + 1);
        self.value.cmp(&other.value)
    }
}

impl PartialOrd for Counted<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
