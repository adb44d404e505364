//! Values as cases write them: Rust's way, in one line of text.

/// Each character with its place, and whether it is outside all quotes.
fn scan(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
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
pub fn items(text: &str) -> Option<Vec<&str>> {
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

/// `text` with `x` for each `Some(x)`.
pub fn without_some(text: &str) -> String {
    let mut plain = String::new();
    // For each bracket that is open, whether it belongs to a `Some`.
    let mut open = Vec::new();
    for (_, c, is_bare) in scan(text) {
        if is_bare && c == '(' {
            let before = plain.strip_suffix("Some").filter(|it| !it.ends_with(is_in_word));
            open.push(before.is_some());
            match before {
                Some(before) => plain.truncate(before.len()),
                None => plain.push(c),
            }
        } else if !(is_bare && c == ')' && open.pop() == Some(true)) {
            plain.push(c);
        }
    }
    plain
}

/// A call as Python writes it. One that is Python already stays as it is.
pub fn python_call(call: &str) -> String {
    let call = without_some(call);
    let characters: Vec<_> = scan(&call).collect();
    let is_word = |&(_, c, is_bare): &(usize, char, bool)| is_bare && is_in_word(c);
    let translate = |piece: &[(usize, char, bool)]| {
        let text: String = piece.iter().map(|&(_, c, _)| c).collect();
        let is_called = call[piece[0].0 + text.len()..].starts_with('(');
        match text.as_bytes() {
            _ if !is_word(&piece[0]) || is_called => text,
            [b'A'..=b'Z'] => format!("{text:?}"),
            b"true" | b"false" => hanoi_text::capitalise(&text),
            _ => text,
        }
    };
    characters.chunk_by(|a, b| is_word(a) == is_word(b)).map(translate).collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_becomes_python_once_and_for_all() {
        let rust = r#"T(A, [Some((1, B)), None], true, "A \" true Some(1)", 'C', AB)"#;
        let python = r#"T("A", [(1, "B"), None], True, "A \" true Some(1)", 'C', AB)"#;
        assert_eq!(python_call(rust), python);
        assert_eq!(python_call(python), python);
    }

    #[test]
    fn a_list_splits_only_at_its_own_commas() {
        assert_eq!(items(r#"[[1, 2], "a, ]", (3, 4)]"#).unwrap(), ["[1, 2]", "\"a, ]\"", "(3, 4)"]);
        assert_eq!(items("[]"), Some(vec![]));
        assert_eq!([items("7"), items("[1] and [2]")], [None, None]);
    }
}
