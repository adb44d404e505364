/// The digits of `so_far`, and then those of `n` backwards. Start with a `so_far` of 0.
pub fn reverse(n: u64, so_far: u64) -> u64 {
    if n == 0 {
        return so_far;
    }
    reverse(n / 10, so_far * 10 + n % 10)
}
