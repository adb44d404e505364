pub fn reverse(mut n: u64, mut so_far: u64) -> u64 {
    while n > 0 {
        so_far = so_far * 10 + n % 10;
        n /= 10;
    }
    so_far
}
