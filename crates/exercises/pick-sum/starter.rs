/// Every subset of `numbers` that adds up to `target`.
pub fn picks(numbers: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    search(numbers, target, &mut Vec::new(), &mut found);
    found
}

/// Adds to `found` each way to complete `chosen` with some `numbers` that add up to `missing`.
fn search(numbers: &[u32], missing: u32, chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    todo!()
}
