/// A line of `length` characters, with its middle thirds removed `depth` times.
pub fn cantor(depth: u32, length: usize) -> String {
    todo!()
}
