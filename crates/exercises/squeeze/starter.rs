/// `word`, with only one letter wherever the same letter comes several times in a row.
pub fn squeeze(word: &str) -> String {
    todo!()
}
