pub fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    base * power(base, exponent - 1) % 1_000_000
}
