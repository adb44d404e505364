//! Each disk needs one more bit, so a `u64` counts 64 disks and no more.

fn count(disks: u32) -> Option<u64> {
    if disks == 0 {
        return Some(0);
    }
    let smaller = count(disks - 1)?;
    smaller.checked_mul(2)?.checked_add(1)
}

fn main() {
    let disks = std::env::args().nth(1).map_or(63, |text| text.parse().expect("a number"));
    for size in disks..disks + 3 {
        match count(size) {
            Some(moves) => println!("count({size}) = {moves}"),
            None => println!("count({size}) does not fit"),
        }
    }
}
