pub fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut product = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            product = product * base % 1_000_000;
        }
        base = base * base % 1_000_000;
        exponent /= 2;
    }
    product
}
