use kit::{Move, Peg};

/// The moves that take `disks` disks from `from` to `to`.
pub fn moves(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let mut list = moves(disks - 1, from, spare, to);
    list.push(Move { disk: disks, from, to });
    list.extend(moves(disks - 1, spare, to, from));
    list
}
