/// How many of `numbers` are greater than `limit`.
pub fn above(numbers: &[u64], limit: u64) -> u64 {
    if numbers.is_empty() {
        return 0;
    }
    let in_rest = above(&numbers[1..], limit);
    if numbers[0] > limit {
        return in_rest + 1;
    }
    in_rest
}
