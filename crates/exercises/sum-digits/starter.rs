/// The sum of the digits of `n`.
pub fn sum_digits(n: u64) -> u64 {
    todo!()
}
