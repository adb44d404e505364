//! Remember each answer, and never work it out twice.

use std::collections::HashMap;

fn fibonacci(n: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if let Some(&known) = memo.get(&n) {
        return known;
    }
    println!("Working out fibonacci({n})");
    let answer = match n {
        0 | 1 => u64::from(n),
        _ => fibonacci(n - 1, memo) + fibonacci(n - 2, memo),
    };
    memo.insert(n, answer);
    answer
}

fn main() {
    let answer = fibonacci(5, &mut HashMap::new());
    println!("fibonacci(5) = {answer}");
}
