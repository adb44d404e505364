//! Wrong on purpose: this base case works for every tower except the empty one.

fn solve(disks: u32, from: char, to: char, spare: char) {
    if disks == 1 {
        println!("Move disk 1 from {from} to {to}");
        return;
    }
    solve(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    solve(disks - 1, spare, to, from);
}

fn main() {
    solve(3, 'A', 'C', 'B');
    solve(0, 'A', 'C', 'B'); // Never reaches the base case.
}
