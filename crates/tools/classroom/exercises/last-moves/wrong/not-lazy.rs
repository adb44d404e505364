use kit::{Move, Peg};

/// The moves that take `disks` disks from `from` to `to`, starting with the last.
pub fn backwards(disks: u32, from: Peg, to: Peg, spare: Peg) -> Box<dyn Iterator<Item = Move>> {
    if disks == 0 {
        return Box::new(std::iter::empty());
    }
    let mut moves: Vec<Move> = backwards(disks - 1, spare, to, from).collect();
    moves.push(Move { disk: disks, from, to });
    moves.extend(backwards(disks - 1, from, spare, to));
    Box::new(moves.into_iter())
}
