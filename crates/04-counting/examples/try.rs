//! One more disk doubles the moves and adds one.

fn solve(disks: u32, from: char, to: char, spare: char) -> u64 {
    if disks == 0 {
        return 0;
    }
    let before = solve(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    let after = solve(disks - 1, spare, to, from);
    before + 1 + after
}

fn count(disks: u32) -> u64 {
    if disks == 0 {
        return 0;
    }
    2 * count(disks - 1) + 1
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    if disks <= 10 {
        let total = solve(disks, 'A', 'C', 'B');
        println!("Total moves: {total}");
    }
    println!("M({disks}) = {}", count(disks));
}
