/// `word`, with every copy of `letter` left out.
pub fn without(letter: char, word: &str) -> String {
    todo!()
}
