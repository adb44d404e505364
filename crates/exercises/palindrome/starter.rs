/// Whether `word` is the same backwards. It has only the letters a to z.
pub fn is_palindrome(word: &str) -> bool {
    todo!()
}
