//! Cuts a listing out of a source file, or an output out of a snapshot.

use anyhow::{Context, Result, bail};

/// The items that `names` lists, as in `struct Task; fn solve`, each with the comment above it.
pub fn items(source: &str, names: &str) -> Result<String> {
    let lines: Vec<&str> = source.lines().collect();
    let items: Result<Vec<String>> =
        names.split(';').map(|name| item(&lines, name.trim())).collect();
    Ok(items?.join("\n\n"))
}

/// Relies on rustfmt, which ends an item at the indentation where it began.
fn item(lines: &[&str], name: &str) -> Result<String> {
    let is_note = |line: &str| ["//", "#["].iter().any(|mark| line.trim_start().starts_with(mark));
    let declares = |line: &str| {
        let continues_name = |c: char| c.is_alphanumeric() || c == '_';
        !is_note(line) && line.split(name).skip(1).any(|rest| !rest.starts_with(continues_name))
    };
    let matches: Vec<usize> = (0..lines.len()).filter(|&index| declares(lines[index])).collect();
    let [head] = matches[..] else { bail!("{} lines hold `{name}`; one must", matches.len()) };

    let indent = &lines[head][..lines[head].len() - lines[head].trim_start().len()];
    let outdent = |line: &&str| line.strip_prefix(indent).unwrap_or(line).to_owned();
    let ends_item = |line: String| !line.starts_with(' ') && line.ends_with(['}', ';']);
    let first = head - lines[..head].iter().rev().take_while(|line| is_note(line)).count();
    let length = lines[head..].iter().map(outdent).position(ends_item);
    let last = head + length.with_context(|| format!("cannot find the end of `{name}`"))?;
    Ok(lines[first..=last].iter().map(outdent).collect::<Vec<_>>().join("\n"))
}

/// A snapshot without its header: all of it, or the lines in a `range` such as `3..=7`.
pub fn snapshot(file: &str, range: Option<&str>) -> Result<String> {
    let after_header = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let body = after_header.map_or(file, |(_, body)| body);
    let Some(range) = range else { return Ok(body.to_owned()) };
    let lines: Vec<&str> = body.lines().collect();
    let wanted = range.split_once("..=").and_then(|(first, last)| {
        lines.get(first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok()?)
    });
    Ok(wanted.with_context(|| format!("`{range}` is not within 1..={}", lines.len()))?.join("\n"))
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
    fn a_snapshot_loses_its_header() {
        let file = "---\nsource: a.rs\n---\none\ntwo\nthree\n";
        assert_eq!(snapshot(file, None).unwrap(), "one\ntwo\nthree\n");
        assert_eq!(snapshot(file, Some("2..=3")).unwrap(), "two\nthree");
        assert!(snapshot(file, Some("2..=4")).is_err());
    }
}
