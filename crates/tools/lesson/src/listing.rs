//! Cuts a listing out of a source file, and an output out of a snapshot.

/// The items that `names` lists, as in `struct Task; fn solve` or `def solve`, each with the
/// comment above it.
pub fn items(source: &str, names: &str) -> Result<String, String> {
    let lines: Vec<&str> = source.lines().collect();
    let items: Result<Vec<String>, String> =
        names.split(';').map(|name| item(&lines, name.trim())).collect();
    Ok(items?.join("\n\n"))
}

/// A snapshot without insta's header, if it has one.
pub fn snapshot_body(file: &str) -> &str {
    let after_header = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    after_header.map_or(file, |(_, body)| body)
}

/// Goes by indentation, so it works in any language that is laid out in the usual way.
fn item(lines: &[&str], name: &str) -> Result<String, String> {
    let marks = ["//", "/*", "* ", "*/", "#", "@"];
    let is_note = |line: &str| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    let declares = |line: &str| {
        let continues_name = |c: char| c.is_alphanumeric() || c == '_';
        !is_note(line) && line.split(name).skip(1).any(|rest| !rest.starts_with(continues_name))
    };
    let matches: Vec<usize> = (0..lines.len()).filter(|&index| declares(lines[index])).collect();
    let [head] = matches[..] else {
        return Err(format!("{} lines hold `{name}`; one must", matches.len()));
    };

    let indent = &lines[head][..lines[head].len() - lines[head].trim_start().len()];
    let outdent = |line: &&str| line.strip_prefix(indent).unwrap_or(line).to_owned();
    let is_inside = |line: &&&str| {
        let goes_on = |rest: &str| rest.starts_with([' ', '{', '}', ')', ']']) || rest == "where";
        line.is_empty() || line.strip_prefix(indent).is_some_and(goes_on)
    };
    let first = head - lines[..head].iter().rev().take_while(|line| is_note(line)).count();
    let last = head + lines[head + 1..].iter().take_while(is_inside).count();
    let item: Vec<String> = lines[first..=last].iter().map(outdent).collect();
    Ok(item.join("\n").trim_end().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_comes_with_its_comment_and_without_its_neighbours() {
        let source = "fn go_on() {}\nimpl A {\n    /// Doc.\n    fn go() {\n        if a {\n        }\n    }\n}\n";
        assert_eq!(items(source, "fn go").unwrap(), "/// Doc.\nfn go() {\n    if a {\n    }\n}");
        assert!(items(source, "fn gone").is_err());
    }

    #[test]
    fn an_item_with_no_braces_ends_where_its_indentation_does() {
        let item = "@cache\ndef go(\n    n: int,\n) -> int:\n    a = 1\n\n    return a";
        let source = format!("import sys\n\n{item}\n\n\n# Start.\ngo(1)\n");
        assert_eq!(items(&source, "def go").unwrap(), item);
    }
}
