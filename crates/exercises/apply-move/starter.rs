use kit::Peg;

/// Moves the top disk of `from` to `to` and returns it, or returns `None` if the rules forbid that.
pub fn apply(pegs: &mut [Vec<u32>; 3], from: Peg, to: Peg) -> Option<u32> {
    todo!()
}
