//! Finds the structure of a printed value, such as `Node { key: 1, next: [2, 3] }`, by its brackets.

use std::sync::Arc;

use crate::value::{GAP, Item, Parts, Shape, Value};

const MAX_NESTING: usize = 60;

/// The text may end early, in [`GAP`]. Whatever does not fit the pattern stays as text.
pub fn parse(text: &str) -> Value {
    nested(text, 0)
}

fn nested(text: &str, depth: usize) -> Value {
    let parts = (depth < MAX_NESTING).then(|| parts(text, depth)).flatten();
    parts.map_or_else(|| Value::Text(text.into()), |parts| Value::Parts(Arc::new(parts)))
}

fn parts(text: &str, depth: usize) -> Option<Parts> {
    let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let name = &text[..text.len() - after_name.len()];
    let (opening, closing, shape) = match after_name.chars().next()? {
        '[' if name.is_empty() => ("[", "]", Shape::List),
        '{' if name.is_empty() => ("{", "}", Shape::Set),
        '(' => ("(", ")", Shape::Tuple),
        ' ' if !name.is_empty() => (" { ", " }", Shape::Fields),
        _ => return None,
    };
    let inside = after_name.strip_prefix(opening)?;
    let is_cut = inside.ends_with(GAP);
    let inside = if is_cut { inside } else { inside.strip_suffix(closing)? };

    let mut pieces = split(inside, ", ")?;
    // A number that was cut short would be a wrong number.
    pieces.pop_if(|last| last.is_empty() || is_cut && !last.contains(['[', '(', '{']));
    let item = |piece: &str| {
        let key = match split(piece, ": ")?[..] {
            [key, _] => Some(key),
            [_] if shape != Shape::Fields => None,
            _ => return None,
        };
        let value = &piece[key.map_or(0, |key| key.len() + ": ".len())..];
        let value = if shape == Shape::Tuple { value.trim_end_matches(',') } else { value };
        Some(Item { key: key.map(String::from), value: nested(value, depth + 1) })
    };
    let items: Vec<Item> = pieces.into_iter().map(item).collect::<Option<_>>()?;
    let is_map = shape == Shape::Set && items.iter().any(|item| item.key.is_some());
    let shape = if is_map { Shape::Map } else { shape };
    Some(Parts { shape, name: name.into(), items, is_cut, braces: true, own_text: None })
}

/// Splits at each `separator` outside brackets and quotes, unless a bracket closes too many.
fn split<'a>(text: &'a str, separator: &str) -> Option<Vec<&'a str>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    let (mut open, mut quote, mut is_escaped) = (0usize, None, false);
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), b'\\') => is_escaped = true,
            (Some(mark), _) => quote = quote.filter(|_| byte != mark),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'(' | b'{') => open += 1,
            (None, b']' | b')' | b'}') => open = open.checked_sub(1)?,
            _ if open == 0 && text.as_bytes()[at..].starts_with(separator.as_bytes()) => {
                pieces.push(&text[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    Some(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Heap;

    #[test]
    fn a_value_is_written_as_it_was_printed() {
        for (text, items) in [
            ("[1, [2, 3], \"a, ]\\\"\", ',']", 4),
            ("Node { key: 1, left: Some(Leaf) }", 2),
            ("{(1, 2): 'é', (3,): {}}", 2),
            ("[1, 2, …]", 3),
            ("[1] -> [2]", 0),
            ("a square (4 sides)", 0),
            ("()", 0),
        ] {
            let value = parse(text);
            assert_eq!((Heap::default().text(&value).as_str(), value.items().len()), (text, items));
        }
        assert_eq!(Heap::default().text(&parse("[[1, 2], [3, 4…")), "[[1, 2], [3, …], …]");
    }
}
