/// `word`, with every copy of `letter` left out.
pub fn without(letter: char, word: &str) -> String {
    if word.is_empty() {
        return String::new();
    }
    let rest = without(letter, &word[1..]);
    if word.starts_with(letter) {
        return rest;
    }
    word[..1].to_string() + &rest
}
