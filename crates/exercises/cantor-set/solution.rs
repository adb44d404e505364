/// A line of `length` characters, with its middle thirds removed `depth` times.
pub fn cantor(depth: u32, length: usize) -> String {
    if depth == 0 {
        return "#".repeat(length);
    }
    let side = cantor(depth - 1, length / 3);
    let gap = ".".repeat(length / 3);
    format!("{side}{gap}{side}")
}
