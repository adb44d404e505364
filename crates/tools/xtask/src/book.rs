//! Builds the book in `target/book`, from the Markdown that sits beside the code.

mod stage;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::links::Link;
use crate::workspace;

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`book` takes no arguments");
    println!("Open {}", build()?.join("index.html").display());
    Ok(())
}

/// Returns the folder that holds the finished book.
pub fn build() -> Result<PathBuf> {
    let staged = workspace::fresh_target_folder("book-source")?;
    let book = workspace::fresh_target_folder("book")?;
    stage::write(&staged)?;
    let show = ["run", "--quiet", "--", "show", "--book", "index.html", "--out"];
    workspace::succeed(
        workspace::cargo().args(show).arg(staged.join("src").join(stage::WEB_PAGE)),
    )?;
    workspace::succeed(
        Command::new("mdbook").arg("build").arg(&staged).arg("--dest-dir").arg(&book),
    )
    .context("the book needs mdBook: `cargo install --locked mdbook`")?;
    check_links(&book)?;
    Ok(book)
}

fn check_links(book: &Path) -> Result<()> {
    let mut broken = Vec::new();
    for page in workspace::files(book)? {
        // The web page's own links are for its script to follow, and its own tests do.
        if page.extension().is_none_or(|ending| ending != "html") || page.ends_with(stage::WEB_PAGE)
        {
            continue;
        }
        let html = workspace::read(&page)?;
        let values =
            ["<a href=\"", "<img src=\""].into_iter().flat_map(|tag| html.split(tag).skip(1));
        for address in values.filter_map(|rest| rest.split('"').next()) {
            if Link::new(&page, address).is_some_and(|link| !works(&link)) {
                broken.push(format!("{}: {address}", page.display()));
            }
        }
    }
    ensure!(broken.is_empty(), "the book has broken links:\n{}", broken.join("\n"));
    Ok(())
}

fn works(link: &Link) -> bool {
    let has_id = |id: &String| {
        workspace::read(&link.file).is_ok_and(|html| html.contains(&format!("id=\"{id}\"")))
    };
    // The web page's script reads its own anchors.
    let is_the_page = link.file.ends_with(stage::WEB_PAGE);
    link.file.is_file() && (is_the_page || link.anchor.as_ref().is_none_or(has_id))
}
