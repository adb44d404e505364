//! Step 3 is a tail call, so a loop can replace it.

fn solve(disks: u32, mut from: char, to: char, mut spare: char) {
    for disk in (1..=disks).rev() {
        solve(disk - 1, from, spare, to);
        println!("Move disk {disk} from {from} to {to}");
        (from, spare) = (spare, from);
    }
}

fn main() {
    solve(3, 'A', 'C', 'B');
}
