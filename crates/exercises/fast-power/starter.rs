/// The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999.
pub fn power(base: u64, exponent: u64) -> u64 {
    todo!()
}
