/// Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ.
pub fn paint(fence: &str) -> Vec<String> {
    let mut found = Vec::new();
    search(fence, &mut String::new(), &mut found);
    found
}

/// Adds to `found` each way to go on from `painted` through the `rest` of the fence.
fn search(rest: &str, painted: &mut String, found: &mut Vec<String>) {
    if rest.is_empty() {
        found.push(painted.clone());
        return;
    }
    for colour in ['r', 'g', 'b'] {
        let fits = rest.starts_with('?') || rest.starts_with(colour);
        if fits && !painted.ends_with(colour) {
            painted.push(colour);
            search(&rest[1..], painted, found);
            painted.pop();
        }
    }
}
