/// The sum of the digits of `n`.
pub fn sum_digits(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    sum_digits(n / 10) + n % 10
}
