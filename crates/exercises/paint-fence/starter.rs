/// Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ.
pub fn paint(fence: &str) -> Vec<String> {
    todo!()
}
