/// How many of `numbers` are greater than `limit`.
pub fn above(numbers: &[u64], limit: u64) -> u64 {
    todo!()
}
