//! Each call says when it begins and when it returns.

fn solve(disks: u32, from: char, to: char, spare: char, depth: usize) {
    let indent = "    ".repeat(depth);
    println!("{indent}solve({disks}) begins");
    if disks > 0 {
        solve(disks - 1, from, spare, to, depth + 1); // Step 1
        println!("{indent}    Move disk {disks} from {from} to {to}");
        solve(disks - 1, spare, to, from, depth + 1); // Step 3
    }
    println!("{indent}solve({disks}) returns");
}

fn main() {
    let disks = std::env::args().nth(1).map_or(2, |text| text.parse().expect("a number"));
    solve(disks, 'A', 'C', 'B', 0);
}
