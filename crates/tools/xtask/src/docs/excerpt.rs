//! Cuts an output out of a snapshot.

use anyhow::{Context, Result};

/// A snapshot without its header: all of it, or the lines in a `range` such as `3..=7`.
pub fn snapshot(file: &str, range: Option<&str>) -> Result<String> {
    let body = hanoi_lesson::listing::snapshot_body(file);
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
    fn a_snapshot_loses_its_header() {
        let file = "---\nsource: a.rs\n---\none\ntwo\nthree\n";
        assert_eq!(snapshot(file, None).unwrap(), "one\ntwo\nthree\n");
        assert_eq!(snapshot(file, Some("2..=3")).unwrap(), "two\nthree");
        assert!(snapshot(file, Some("2..=4")).is_err());
    }
}
