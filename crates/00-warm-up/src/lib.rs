//! A function can call itself, on a smaller problem.

/// The whole numbers from 1 to `n`, multiplied together. `n` may be up to 20.
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    let smaller = factorial(n - 1);
    n * smaller
}

/// The factorial of `n`, times `product`. Start with a `product` of 1.
pub fn factorial_tail(n: u64, product: u64) -> u64 {
    if n == 0 {
        return product;
    }
    factorial_tail(n - 1, n * product)
}

#[doc(hidden)]
pub mod demo;
