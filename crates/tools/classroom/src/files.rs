//! Choosing a folder to fill.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

/// Fails unless `folder` is new or empty.
pub fn ensure_is_unused(folder: &Path) -> Result<()> {
    ensure!(!folder.is_file(), "{} is a file; name a new folder", folder.display());
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    ensure!(
        entries.all(|entry| [".git", ".DS_Store"].iter().any(|name| entry.file_name() == *name)),
        "{} is not empty, and nothing is ever written over; name a new folder",
        folder.display()
    );
    Ok(())
}
