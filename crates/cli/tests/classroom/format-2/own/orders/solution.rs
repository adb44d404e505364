pub fn turns(word: &str, is_wanted: bool, most: Option<usize>) -> Vec<String> {
    let turn = |at| format!("{}{}", &word[at..], &word[..at]);
    (0..word.len()).filter(|_| is_wanted).map(turn).take(most.unwrap_or(9)).collect()
}
