//! Text that people wrote, made fit to compare.

/// The lines that say something, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Each character with its place, and whether it is outside all quotes.
pub fn scan(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut quote, mut is_escaped) = (None, false);
    text.char_indices().map(move |(place, c)| {
        let is_bare = quote.is_none() && !"\"'".contains(c);
        match quote {
            None if !is_bare => quote = Some(c),
            Some(opening) if opening == c && !is_escaped => quote = None,
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
        (place, c, is_bare)
    })
}

/// The items of a list, or `None` if `text` is no list.
pub(crate) fn items(text: &str) -> Option<Vec<&str>> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (place, c, _) in scan(inside).filter(|&(.., is_bare)| is_bare) {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            ',' if depth == 0 => {
                items.push(inside[start..place].trim());
                start = place + 1;
            }
            _ => {}
        }
    }
    items.extend(Some(inside[start..].trim()).filter(|last| !last.is_empty()));
    Some(items)
}

/// The 64-bit FNV-1a hash. Handouts hold these, so unlike the standard hash it must never change.
pub fn digest(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_matches_the_published_test_vectors() {
        assert_eq!(digest("a"), "af63dc4c8601ec8c");
        assert_eq!(digest("foobar"), "85944171f73967e8");
    }

    #[test]
    fn a_list_splits_only_at_its_own_commas() {
        assert_eq!(items(r#"[[1, 2], "a, ]", (3, 4)]"#).unwrap(), ["[1, 2]", "\"a, ]\"", "(3, 4)"]);
        assert_eq!(items("[]"), Some(vec![]));
        assert_eq!([items("7"), items("[1] and [2]")], [None, None]);
    }
}
