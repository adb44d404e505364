//! Making the files of a new folder.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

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

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}
