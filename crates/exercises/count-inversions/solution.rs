/// The number of pairs of `items` in which the larger one comes first.
pub fn inversions(items: &[u32]) -> usize {
    let (_, count) = merge_sort(items);
    count
}

/// The same items, from smallest to largest, and the number of inversions that they had.
fn merge_sort(items: &[u32]) -> (Vec<u32>, usize) {
    if items.len() <= 1 {
        return (items.to_vec(), 0);
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left, in_left) = merge_sort(left);
    let (right, in_right) = merge_sort(right);
    let (merged, across) = merge(&left, &right);
    (merged, in_left + in_right + across)
}

/// Joins two sorted lists into one, and counts the inversions that have an item in each.
fn merge(mut left: &[u32], mut right: &[u32]) -> (Vec<u32>, usize) {
    let mut merged = Vec::new();
    let mut count = 0;
    while !left.is_empty() && !right.is_empty() {
        if left[0] <= right[0] {
            merged.push(left[0]);
            left = &left[1..];
        } else {
            merged.push(right[0]);
            right = &right[1..];
            count += left.len(); // It passes all that are still waiting on the left.
        }
    }
    merged.extend_from_slice(left);
    merged.extend_from_slice(right);
    (merged, count)
}
