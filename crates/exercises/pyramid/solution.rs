/// The number of oranges in a pyramid of `layers` square layers.
pub fn pyramid(layers: u64) -> u64 {
    if layers == 0 {
        return 0;
    }
    let smaller = pyramid(layers - 1);
    smaller + layers * layers
}
