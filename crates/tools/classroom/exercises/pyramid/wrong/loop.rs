pub fn pyramid(layers: u64) -> u64 {
    let mut total = 0;
    for side in 1..=layers {
        total += side * side;
    }
    total
}
