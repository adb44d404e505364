/// The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999.
pub fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2);
    let product = if exponent % 2 == 1 { half * half * base } else { half * half };
    product % 1_000_000
}
