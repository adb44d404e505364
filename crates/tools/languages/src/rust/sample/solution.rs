/// The sum of the whole numbers from 1 to `n`.
pub fn sum_to(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    sum_to(n - 1) + n
}
