//! On four pegs, try every number of disks to park, and keep the best.

fn on_four_pegs(disks: u32) -> u64 {
    let mut best = on_three_pegs(disks); // Park no disks.
    for parked in 1..disks {
        let moves = 2 * on_four_pegs(parked) + on_three_pegs(disks - parked);
        best = best.min(moves);
    }
    best
}

fn on_three_pegs(disks: u32) -> u64 {
    2u64.pow(disks) - 1
}

fn main() {
    let disks = std::env::args().nth(1).map_or(5, |text| text.parse().expect("a number"));
    for parked in 0..disks {
        let small = on_four_pegs(parked);
        let large = on_three_pegs(disks - parked);
        let moves = 2 * small + large;
        println!("Park {parked}: 2 x {small} + {large} = {moves}");
    }
    println!("Fewest moves: {}", on_four_pegs(disks));
}
