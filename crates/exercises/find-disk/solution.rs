use kit::Peg;

/// Where `disk` is after the first `moves` moves that take `disks` disks from A to C.
pub fn peg_of(disk: u32, disks: u32, moves: u64) -> Peg {
    // The disk first moves when its own bit turns on, and then each time that bit does so again.
    let steps = (moves >> (disk - 1)).div_ceil(2);
    // The largest disk circles A, C, B, and each smaller one goes the opposite way to the last.
    let circle = if (disks - disk).is_multiple_of(2) { [Peg::A, Peg::C, Peg::B] } else { Peg::ALL };
    circle[(steps % 3) as usize]
}
