//! Turns text that is written Rust's way into Python, for an exercise that has no signature.

use hanoi_judge::text::scan;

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
pub fn call(call: &str) -> String {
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
        assert_eq!(call(rust), python);
        assert_eq!(call(python), python);
    }
}
