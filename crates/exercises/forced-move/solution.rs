use kit::{Move, Peg};

/// The one legal move that leaves disk 1 alone, given the top disks of pegs A, B and C.
pub fn forced(tops: [Option<u32>; 3]) -> Option<Move> {
    let top = |peg: Peg| tops[peg.index()];
    let smallest = Peg::ALL.into_iter().find(|&peg| top(peg) == Some(1))?;
    let others = Peg::ALL.into_iter().filter(|&peg| peg != smallest);
    let (disk, from) = others.filter_map(|peg| Some((top(peg)?, peg))).min()?;
    Some(Move { disk, from, to: from.third(smallest) })
}
