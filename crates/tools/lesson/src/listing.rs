//! Cuts a listing out of a Rust source file.

/// The items that `names` lists, as in `struct Task; fn solve`, each with the comment above it.
pub fn items(source: &str, names: &str) -> Result<String, String> {
    let lines: Vec<&str> = source.lines().collect();
    let items: Result<Vec<String>, String> =
        names.split(';').map(|name| item(&lines, name.trim())).collect();
    Ok(items?.join("\n\n"))
}

/// Relies on rustfmt, which ends an item at the indentation where it began.
fn item(lines: &[&str], name: &str) -> Result<String, String> {
    let is_note = |line: &str| ["//", "#["].iter().any(|mark| line.trim_start().starts_with(mark));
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
    let ends_item = |line: String| !line.starts_with(' ') && line.ends_with(['}', ';']);
    let first = head - lines[..head].iter().rev().take_while(|line| is_note(line)).count();
    let length = lines[head..].iter().map(outdent).position(ends_item);
    let last = head + length.ok_or_else(|| format!("cannot find the end of `{name}`"))?;
    Ok(lines[first..=last].iter().map(outdent).collect::<Vec<_>>().join("\n"))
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
}
