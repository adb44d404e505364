//! Cut the problem in half, and the recursion stays shallow.

use std::cmp::Ordering;

/// An index at which `sorted` holds `wanted`, if there is one.
pub fn binary_search<T: Ord>(sorted: &[T], wanted: &T) -> Option<usize> {
    if sorted.is_empty() {
        return None;
    }
    let middle = sorted.len() / 2;
    match wanted.cmp(&sorted[middle]) {
        Ordering::Equal => Some(middle),
        Ordering::Less => binary_search(&sorted[..middle], wanted),
        Ordering::Greater => {
            let index = binary_search(&sorted[middle + 1..], wanted)?;
            Some(middle + 1 + index)
        }
    }
}

/// The same items, from smallest to largest. Equal items keep their order.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let (left, right) = items.split_at(items.len() / 2); // Divide,
    let (left, right) = (merge_sort(left), merge_sort(right)); // conquer,
    merge(&left, &right) // and combine.
}

/// Joins two sorted lists into one.
fn merge<T: Ord + Clone>(mut left: &[T], mut right: &[T]) -> Vec<T> {
    let mut merged = Vec::new();
    while !left.is_empty() && !right.is_empty() {
        if left[0] <= right[0] {
            merged.push(left[0].clone());
            left = &left[1..];
        } else {
            merged.push(right[0].clone());
            right = &right[1..];
        }
    }
    merged.extend_from_slice(left);
    merged.extend_from_slice(right);
    merged
}

#[doc(hidden)]
pub mod demo;
