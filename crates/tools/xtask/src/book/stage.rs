//! Lays out mdBook's input: the course's own tree, with each linked source file made a page.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::links;
use crate::workspace::{self, root};

pub const WEB_PAGE: &str = "hanoi.html";

/// Without the default preprocessors, which rename `README.md` and so break links to it.
const SETTINGS: &str = r#"
[book]
title = "Hanoi: a course on recursion"

[build]
use-default-preprocessors = false

[output.html]
additional-css = ["style.css"]
additional-js = ["language.js"]
no-section-label = true
fold.enable = true
playground.runnable = false
print.enable = false
"#;

pub fn write(folder: &Path) -> Result<()> {
    let source = folder.join("src");
    let readme = root().join("README.md");
    // The README's tables set the order of the lessons, and of the guides.
    let mut listed = Vec::new();
    for link in links::in_markdown(&readme, &workspace::read(&readme)?).into_iter().rev() {
        if is_markdown(&link.file) && link.file != readme && !listed.contains(&link.file) {
            listed.insert(0, link.file);
        }
    }
    let (guides, lessons): (Vec<PathBuf>, Vec<PathBuf>) =
        listed.into_iter().partition(|page| page.starts_with(root().join("docs")));
    ensure!(lessons.len() == workspace::lessons()?.len(), "the README must list every lesson");

    let mut linked = BTreeSet::new();
    let mut waiting = workspace::pages()?;
    while let Some(file) = waiting.pop() {
        if linked.insert(file.clone()) {
            waiting.extend(copy(&file, &source)?);
        }
    }
    linked.retain(|file| {
        *file != readme && !lessons.contains(file) && !guides.contains(file) && !is_image(file)
    });

    for lesson in &lessons {
        link_to_the_page(&source.join(page_name(lesson)?))?;
    }

    let mut summary = String::from("[Hanoi](README.md)\n[Watch it and play it](play.md)\n");
    for (part, pages) in [("Lessons", lessons), ("Guides", guides)] {
        summary += &format!("\n# {part}\n\n");
        for page in pages {
            let text = workspace::read(&page)?;
            let title = text.lines().find_map(|line| line.strip_prefix("# "));
            let title = title.with_context(|| format!("{} has no title", page.display()))?;
            summary += &format!("- [{title}]({})\n", page_name(&page)?);
        }
    }
    summary += "\n# Appendix\n\n- [Linked files](files.md)\n";
    let mut index = String::from("# Linked files\n\n");
    for file in linked {
        let entry = format!("- [`{}`]({})\n", name(&file)?, page_name(&file)?);
        summary += &format!("  {entry}");
        index += &entry;
    }
    let play = format!(
        "# Watch it and play it\n\n[Open the visualizer and the game]({WEB_PAGE}).\n\nThe same page can [step through a program of your own](docs/page.md).\n"
    );
    for (file, text) in [("SUMMARY.md", summary), ("files.md", index), ("play.md", play)] {
        fs::write(source.join(file), text)?;
    }
    fs::write(folder.join("style.css"), include_str!("style.css"))?;
    fs::write(folder.join("language.js"), include_str!("language.js"))?;
    Ok(fs::write(folder.join("book.toml"), SETTINGS)?)
}

/// Puts one file in the book's `source`, and returns the files that it links to.
fn copy(file: &Path, source: &Path) -> Result<Vec<PathBuf>> {
    let destination = source.join(page_name(file)?);
    fs::create_dir_all(destination.parent().context("a page is in a folder")?)?;
    if is_image(file) {
        fs::copy(file, destination)?;
        return Ok(Vec::new());
    }
    let mut text = workspace::read(file)?;
    if !is_markdown(file) {
        let ending = file.extension().unwrap_or_default().to_string_lossy();
        let language = if ending == "rs" { "rust" } else { &ending };
        fs::write(destination, format!("# `{}`\n\n````{language}\n{text}````\n", name(file)?))?;
        return Ok(Vec::new());
    }
    let links = links::in_markdown(file, &text);
    for link in links.iter().filter(|link| !is_markdown(&link.file) && !is_image(&link.file)) {
        text = text.replace(&format!("]({})", link.written), &format!("]({}.md)", link.written));
    }
    fs::write(destination, text)?;
    Ok(links.into_iter().map(|link| link.file).collect())
}

/// Only the book has the page beside it, so only there does a lesson link to it.
fn link_to_the_page(lesson: &Path) -> Result<()> {
    let page = format!("../../{WEB_PAGE}");
    let links =
        format!("[Watch the puzzle's recursion]({page}#watch) · [Play the game]({page}#game)");
    Ok(fs::write(
        lesson,
        workspace::read(lesson)?.replacen("\n\n", &format!("\n\n{links}\n\n"), 1),
    )?)
}

fn name(file: &Path) -> Result<String> {
    Ok(file.strip_prefix(root())?.to_string_lossy().replace('\\', "/"))
}

fn page_name(file: &Path) -> Result<String> {
    Ok(name(file)? + if is_markdown(file) || is_image(file) { "" } else { ".md" })
}

fn is_markdown(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "md")
}

fn is_image(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "png" || ending == "svg")
}
