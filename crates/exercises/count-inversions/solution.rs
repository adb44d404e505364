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
    let middle = items.len() / 2;
    let (left, in_left) = merge_sort(&items[..middle]);
    let (right, in_right) = merge_sort(&items[middle..]);
    let (merged, across) = merge(&left, &right);
    (merged, in_left + in_right + across)
}

/// Joins two sorted lists into one, and counts the inversions that have an item in each.
fn merge(left: &[u32], right: &[u32]) -> (Vec<u32>, usize) {
    let mut merged = Vec::new();
    let mut count = 0;
    let (mut i, mut j) = (0, 0); // The front of each list.
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
            count += left.len() - i; // It passes all that are still waiting on the left.
        }
    }
    merged.extend(&left[i..]);
    merged.extend(&right[j..]);
    (merged, count)
}
