//! Saving the page, and opening it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// Stands near the top of `page/index.html`, and tells our pages from the user's own files.
const MARK: &str = r#"<meta name="generator" content="hanoi show" />"#;
const MARK_WITHIN_BYTES: u64 = 256;

/// Writes `page` to `path`. It may replace an earlier page, but no other file's contents.
pub fn save(page: &str, path: &Path) -> Result<()> {
    let failure = || format!("cannot write the page to {path:?}");
    ensure!(
        !path.is_dir(),
        "{path:?} is a folder; name a file, such as {:?}",
        path.join("hanoi.html")
    );
    ensure!(
        !path.is_file() || is_replaceable(path).with_context(failure)?,
        "{path:?} exists and is not a page from `hanoi show`; choose another name, or remove it"
    );
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(failure)?;
    }
    fs::write(path, page).with_context(failure)
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(MARK_WITHIN_BYTES).read_to_end(&mut start)?;
    Ok(start.is_empty() || String::from_utf8_lossy(&start).contains(MARK))
}

/// Writes `page` to a new file in the system's temporary folder, and leaves it for the browser.
pub fn save_temporary(page: &str) -> Result<PathBuf> {
    let write = || -> io::Result<PathBuf> {
        let mut file = tempfile::Builder::new().prefix("hanoi-").suffix(".html").tempfile()?;
        file.write_all(page.as_bytes())?;
        Ok(file.keep()?.1)
    };
    write().context("cannot write the page to the temporary folder; choose a place with --out")
}

/// Hands a saved page to the system's browser, and waits only long enough to hear of a failure.
pub fn open(path: &Path) -> io::Result<()> {
    open::that_detached_with_timeout(path, Duration::from_secs(1))
}
