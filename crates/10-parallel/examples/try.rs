//! Two threads calculate the two halves of the solution.

use std::thread;

fn solve(disks: u32) {
    if disks == 0 {
        return;
    }
    let mut first: Vec<String> = Vec::new();
    let mut second: Vec<String> = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| fill(disks - 1, 'B', 'C', 'A', &mut second)); // Step 3
        fill(disks - 1, 'A', 'B', 'C', &mut first); // Step 1, meanwhile
    });

    for step in first {
        println!("{step}   (this thread)");
    }
    println!("Move disk {disks} from A to C");
    for step in second {
        println!("{step}   (the other thread)");
    }
}

fn fill(disks: u32, from: char, to: char, spare: char, moves: &mut Vec<String>) {
    if disks == 0 {
        return;
    }
    fill(disks - 1, from, spare, to, moves);
    moves.push(format!("Move disk {disks} from {from} to {to}"));
    fill(disks - 1, spare, to, from, moves);
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    solve(disks);
}
