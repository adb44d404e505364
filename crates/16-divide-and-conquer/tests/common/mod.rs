use std::cell::RefCell;
use std::cmp::Ordering;

use hanoi_divide_and_conquer::{binary_search, merge_sort};

thread_local! {
    /// The right-hand side of each comparison so far.
    static COMPARED: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, PartialEq, Eq)]
struct Watched(u32);

impl Ord for Watched {
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARED.with_borrow_mut(|compared| compared.push(other.0));
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Watched {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn watched(items: &[u32]) -> Vec<Watched> {
    items.iter().copied().map(Watched).collect()
}

pub fn comparisons_to_sort(items: &[u32]) -> usize {
    merge_sort(&watched(items));
    COMPARED.take().len()
}

/// The items that a binary search looks at, in order.
pub fn probes(sorted: &[u32], wanted: u32) -> Vec<u32> {
    binary_search(&watched(sorted), &Watched(wanted));
    COMPARED.take()
}
