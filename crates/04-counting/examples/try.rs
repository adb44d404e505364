//! A solver that returns the number of moves that it made.

fn solve(disks: u32, from: char, to: char, spare: char) -> u64 {
    if disks == 0 {
        return 0;
    }
    let before = solve(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    let after = solve(disks - 1, spare, to, from);
    before + 1 + after
}

fn main() {
    let total = solve(3, 'A', 'C', 'B');
    println!("Total moves: {total}");
}
