pub fn picks(numbers: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut subsets = vec![Vec::new()];
    for &number in numbers {
        for mut subset in subsets.clone() {
            subset.push(number);
            subsets.push(subset);
        }
    }
    subsets.retain(|subset| subset.iter().sum::<u32>() == target);
    subsets
}
