use kit::Peg;

/// Where `disk` is after the first `moves` moves that take `disks` disks from A to C.
pub fn peg_of(disk: u32, disks: u32, moves: u64) -> Peg {
    todo!()
}
