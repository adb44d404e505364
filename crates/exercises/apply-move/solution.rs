use kit::Peg;

/// Moves the top disk of `from` to `to` and returns it, or returns `None` if the rules forbid that.
pub fn apply(pegs: &mut [Vec<u32>; 3], from: Peg, to: Peg) -> Option<u32> {
    let disk = *pegs[from.index()].last()?;
    if from == to || pegs[to.index()].last().is_some_and(|&top| top < disk) {
        return None;
    }
    pegs[from.index()].pop();
    pegs[to.index()].push(disk);
    Some(disk)
}
