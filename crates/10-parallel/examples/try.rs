//! Two threads calculate the two halves of the solution at the same time.

use std::thread;

fn moves(disks: u32, from: char, to: char, spare: char) -> Vec<String> {
    if disks == 0 {
        return Vec::new();
    }
    let mut all = moves(disks - 1, from, spare, to);
    all.push(format!("Move disk {disks} from {from} to {to}"));
    all.extend(moves(disks - 1, spare, to, from));
    all
}

fn main() {
    let other_thread = thread::spawn(|| moves(2, 'B', 'C', 'A')); // Step 3 starts now.
    let first_half = moves(2, 'A', 'B', 'C'); // This thread does step 1 meanwhile.
    let second_half = other_thread.join().expect("the other thread does not panic");

    // Only one thread prints, so the order is always right.
    for step in first_half {
        println!("{step}   (this thread)");
    }
    println!("Move disk 3 from A to C");
    for step in second_half {
        println!("{step}   (the other thread)");
    }
}
