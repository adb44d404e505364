//! Each call says when it begins and when it returns.

/// `depth` is the number of calls that are waiting for this one.
fn solve(disks: u32, from: char, to: char, spare: char, depth: usize) {
    let indent = "    ".repeat(depth);
    println!("{indent}solve({disks}) begins");
    if disks > 0 {
        solve(disks - 1, from, spare, to, depth + 1); // Step 1
        println!("{indent}    Move disk {disks} from {from} to {to}"); // Step 2
        solve(disks - 1, spare, to, from, depth + 1); // Step 3
    }
    println!("{indent}solve({disks}) returns");
}

fn main() {
    solve(2, 'A', 'C', 'B', 0);
}
