/// The number of pairs of `items` in which the larger one comes first.
pub fn inversions(items: &[u32]) -> usize {
    let mut seen = std::collections::VecDeque::new();
    let mut count = 0;
    for &item in items {
        let place = seen.partition_point(|&other| other <= item);
        count += seen.len() - place;
        seen.insert(place, item);
    }
    count
}
