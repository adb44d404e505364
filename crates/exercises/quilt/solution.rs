/// The rows of a quilt whose top left square has the colour `first`.
pub fn quilt(depth: u32, first: &str, second: &str) -> Vec<String> {
    if depth == 0 {
        return vec![String::from(first)];
    }
    let plain = quilt(depth - 1, first, second);
    let swapped = quilt(depth - 1, second, first);
    let mut rows = Vec::new();
    for row in &plain {
        rows.push(format!("{row}{row}"));
    }
    for (left, right) in plain.iter().zip(&swapped) {
        rows.push(format!("{left}{right}"));
    }
    rows
}
