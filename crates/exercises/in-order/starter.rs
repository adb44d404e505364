/// Whether no number is greater than the one after it.
pub fn ordered(numbers: &[u64]) -> bool {
    todo!()
}
