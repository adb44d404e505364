/// The sum of the whole numbers from 1 to `n`.
pub fn sum_to(n: u64) -> u64 {
    todo!()
}
