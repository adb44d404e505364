/// The rows of a quilt whose top left square has the colour `first`.
pub fn quilt(depth: u32, first: &str, second: &str) -> Vec<String> {
    todo!()
}
