use std::collections::HashMap;

/// The number of paths to a corner that is `right` blocks to the right and `down` blocks down.
pub fn paths(right: u32, down: u32) -> u64 {
    todo!()
}
