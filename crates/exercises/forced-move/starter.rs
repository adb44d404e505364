use kit::{Move, Peg};

/// The one legal move that leaves disk 1 alone, given the top disks of pegs A, B and C.
pub fn forced(tops: [Option<u32>; 3]) -> Option<Move> {
    todo!()
}
