pub fn paint(fence: &str) -> Vec<String> {
    let mut found = vec![String::new()];
    for post in fence.chars() {
        for painted in std::mem::take(&mut found) {
            for colour in ['r', 'g', 'b'] {
                if (post == '?' || post == colour) && !painted.ends_with(colour) {
                    found.push(format!("{painted}{colour}"));
                }
            }
        }
    }
    found
}
