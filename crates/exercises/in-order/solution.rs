/// Whether no number is greater than the one after it.
pub fn ordered(numbers: &[u64]) -> bool {
    if numbers.len() < 2 {
        return true;
    }
    if numbers[0] > numbers[1] {
        return false;
    }
    ordered(&numbers[1..])
}
