use kit::{Move, Peg};

/// The moves that take `disks` disks from `from` to `to`, starting with the last.
pub fn backwards(disks: u32, from: Peg, to: Peg, spare: Peg) -> Box<dyn Iterator<Item = Move>> {
    todo!()
}
