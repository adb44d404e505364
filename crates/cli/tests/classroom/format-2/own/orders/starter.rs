pub fn turns(word: &str, is_wanted: bool, most: Option<usize>) -> Vec<String> {
    todo!()
}
