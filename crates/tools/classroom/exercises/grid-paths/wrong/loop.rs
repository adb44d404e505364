pub fn paths(right: u32, down: u32) -> u64 {
    let mut row = vec![1; right as usize + 1];
    for _ in 0..down {
        for place in 1..row.len() {
            row[place] += row[place - 1];
        }
    }
    row[right as usize]
}
