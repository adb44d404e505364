/// The sum of the digits of `n`.
pub fn sum_digits(n: u64) -> u64 {
    let (mut rest, mut total) = (n, 0);
    while rest > 0 {
        total += rest % 10;
        rest /= 10;
    }
    total
}
