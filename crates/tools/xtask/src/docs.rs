//! Keeps each listing and output in the prose equal to the file that it names.
//!
//! A comment on the line above a fenced block names its source; `docs/contributing.md` lists them.

mod excerpt;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::workspace;

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`docs` takes no arguments");
    for page in workspace::pages()? {
        if let Some(fresh) = refreshed_if_stale(&page)? {
            fs::write(&page, fresh)?;
            println!("refreshed {}", page.strip_prefix(workspace::root())?.display());
        }
    }
    Ok(())
}

fn refreshed_if_stale(page: &Path) -> Result<Option<String>> {
    let text = workspace::read(page)?;
    let folder = page.parent().context("a page is in a folder")?;
    let fresh = refresh(&text, &|name| workspace::read(&folder.join(name)))
        .with_context(|| page.display().to_string())?;
    Ok((fresh != text).then_some(fresh))
}

fn refresh(page: &str, read: &dyn Fn(&str) -> Result<String>) -> Result<String> {
    let mut fresh = String::new();
    let mut previous = "";
    let mut lines = (1..).zip(page.lines());
    while let Some((number, line)) = lines.next() {
        fresh.extend([line, "\n"]);
        if let Some((indent, language)) = line.split_once("```")
            && indent.trim().is_empty()
        {
            let mut body = String::new();
            loop {
                match lines.next().with_context(|| format!("line {number}: no closing fence"))? {
                    (_, line) if line.trim() == "```" => break,
                    (_, line) => body.extend([line, "\n"]),
                }
            }
            let source =
                source(previous, language, read).with_context(|| format!("line {number}"))?;
            fresh += &source.map_or(body, |text| indented(&text, indent));
            fresh.extend([indent, "```\n"]);
        }
        previous = line;
    }
    Ok(fresh)
}

/// What the block under `comment` should hold, or `None` if it is written in place.
fn source(
    comment: &str,
    language: &str,
    read: &dyn Fn(&str) -> Result<String>,
) -> Result<Option<String>> {
    let marker = comment.trim().strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"));
    let mut words = marker.unwrap_or_default().splitn(3, ' ');
    match (words.next(), words.next(), words.next()) {
        (Some("listing:"), Some(file), None) => read(file).map(Some),
        (Some("listing:"), Some(file), Some(items)) => {
            hanoi_lesson::listing::items(&read(file)?, items).map(Some).map_err(anyhow::Error::msg)
        }
        (Some("output:"), Some(file), range) => excerpt::snapshot(&read(file)?, range).map(Some),
        (Some("sketch"), None, None) => Ok(None),
        _ if language == "sh" => Ok(None),
        _ => bail!("this block names no source; put `<!-- listing: FILE -->` or the like above it"),
    }
}

fn indented(text: &str, indent: &str) -> String {
    let line = |line: &str| if line.is_empty() { "\n".into() } else { format!("{indent}{line}\n") };
    text.trim_end().lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prose_is_up_to_date() {
        let mut stale = workspace::pages().unwrap();
        assert!(!stale.is_empty());
        stale.retain(|page| refreshed_if_stale(page).unwrap().is_some());
        assert!(stale.is_empty(), "run `cargo xtask docs` (or `just docs`) to refresh {stale:#?}");
    }

    #[test]
    fn a_stale_block_is_rewritten_in_place() {
        let page =
            |body| format!("1. Item\n\n   <!-- listing: a.rs -->\n   ```rust\n{body}   ```\n");
        let fresh = refresh(&page("   old\n"), &|_| Ok("new\n\nlines\n".into())).unwrap();
        assert_eq!(fresh, page("   new\n\n   lines\n"));
    }

    #[test]
    fn a_pasted_block_is_refused() {
        let error = refresh("text\n```rust\nfn f() {}\n```\n", &|_| unreachable!()).unwrap_err();
        assert!(format!("{error:#}").starts_with("line 2: this block names no source"));
    }
}
