/// Whether `word` is the same backwards. It has only the letters a to z.
pub fn is_palindrome(word: &str) -> bool {
    if word.len() < 2 {
        return true;
    }
    let end = word.len() - 1;
    if word[..1] != word[end..] {
        return false;
    }
    is_palindrome(&word[1..end])
}
