//! On four pegs, try every number of disks to park, and keep the best.

fn on_three_pegs(disks: u32) -> u64 {
    2u64.pow(disks) - 1
}

fn on_four_pegs(disks: u32) -> u64 {
    let mut best = on_three_pegs(disks); // Park no disks.
    for parked in 1..disks {
        let moves = 2 * on_four_pegs(parked) + on_three_pegs(disks - parked);
        best = best.min(moves);
    }
    best
}

fn main() {
    let disks = 5;
    println!("{disks} disks take {} moves on three pegs", on_three_pegs(disks));
    println!("{disks} disks take {} moves on four pegs", on_four_pegs(disks));
}
