//! Each disk needs one more bit, so the 8 bits of a `u8` count 8 disks and no more.

fn count(disks: u32) -> Option<u8> {
    if disks == 0 {
        return Some(0);
    }
    let smaller = count(disks - 1)?;
    smaller.checked_mul(2)?.checked_add(1)
}

fn main() {
    for disks in [3, 8, 9] {
        match count(disks) {
            Some(moves) => println!("{disks} disks take {moves} moves: {moves:08b} in binary"),
            None => println!("{disks} disks take too many moves for a u8"),
        }
    }
}
