//! Remember each answer, and never work it out twice.

use std::collections::HashMap;

fn fibonacci(n: u64, memo: &mut HashMap<u64, u64>) -> u64 {
    if let Some(&known) = memo.get(&n) {
        return known; // Look it up,
    }
    println!("Working out fibonacci({n})"); // or work it out,
    let answer = match n {
        0 | 1 => n,
        _ => fibonacci(n - 1, memo) + fibonacci(n - 2, memo),
    };
    memo.insert(n, answer); // and write it down.
    answer
}

fn main() {
    let n = std::env::args().nth(1).map_or(5, |text| text.parse().expect("a number"));
    let answer = fibonacci(n, &mut HashMap::new());
    println!("fibonacci({n}) = {answer}");
}
