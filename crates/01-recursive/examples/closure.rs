//! A closure decides what happens to each move. This one prints and counts.

use hanoi_core::Peg;
use hanoi_recursive::solve;

fn main() {
    let mut total = 0;
    solve(4, Peg::A, Peg::C, Peg::B, &mut |step| {
        println!("{step}");
        total += 1;
    });
    println!("Total moves: {total}");
}
