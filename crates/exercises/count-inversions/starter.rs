/// The number of pairs of `items` in which the larger one comes first.
pub fn inversions(items: &[u32]) -> usize {
    todo!()
}

/// The same items, from smallest to largest.
fn merge_sort(items: &[u32]) -> Vec<u32> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let middle = items.len() / 2;
    let left = merge_sort(&items[..middle]);
    let right = merge_sort(&items[middle..]);
    merge(&left, &right)
}

/// Joins two sorted lists into one.
fn merge(left: &[u32], right: &[u32]) -> Vec<u32> {
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, 0); // The front of each list.
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged.extend(&left[i..]);
    merged.extend(&right[j..]);
    merged
}
