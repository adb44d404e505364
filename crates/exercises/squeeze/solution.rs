/// `word`, with only one letter wherever the same letter comes several times in a row.
pub fn squeeze(word: &str) -> String {
    if word.len() < 2 {
        return word.to_string();
    }
    let rest = squeeze(&word[1..]);
    if word[..1] == word[1..2] {
        return rest;
    }
    word[..1].to_string() + &rest
}
