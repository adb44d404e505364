/// The number of pairs of `items` in which the larger one comes first.
pub fn inversions(items: &[u32]) -> usize {
    if items.len() <= 1 {
        return 0;
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut count = inversions(left) + inversions(right);
    for first in left {
        for second in right {
            if first > second {
                count += 1;
            }
        }
    }
    count
}
