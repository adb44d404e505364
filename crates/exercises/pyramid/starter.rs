/// The number of oranges in a pyramid of `layers` square layers.
pub fn pyramid(layers: u64) -> u64 {
    todo!()
}
