//! Each Fibonacci number is the sum of the two before it.

use std::collections::HashMap;

/// Fibonacci number `n`: 0, 1, 1, 2, 3, 5, 8 and so on.
pub fn fibonacci(n: u32) -> u64 {
    if n < 2 {
        return u64::from(n);
    }
    fibonacci(n - 1) + fibonacci(n - 2)
}

/// The same number, for `n` up to 93. Start with an empty `memo`.
pub fn fibonacci_memo(n: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if let Some(&known) = memo.get(&n) {
        return known;
    }
    let answer = match n {
        0 | 1 => u64::from(n),
        _ => fibonacci_memo(n - 1, memo) + fibonacci_memo(n - 2, memo),
    };
    memo.insert(n, answer);
    answer
}
