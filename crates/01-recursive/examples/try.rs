//! To move a tower, move a smaller tower twice.

fn solve(disks: u32, from: char, to: char, spare: char) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    solve(disks - 1, spare, to, from);
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    solve(disks, 'A', 'C', 'B');
}
