/// The index of the first `wanted`, or the length of the list if there is none.
pub fn find(numbers: &[u64], wanted: u64) -> usize {
    search(numbers, wanted, 0)
}

/// The same, but it looks only at the numbers from `index` on.
fn search(numbers: &[u64], wanted: u64, index: usize) -> usize {
    todo!()
}
