//! Reading with a limit, and writing without losing what was there.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The largest answer file, in bytes: a hundred times any reference solution.
pub const LARGEST_ANSWER: u64 = 256 << 10;

/// Reads to the end, unless that is more than `limit` bytes away.
pub fn read_at_most(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let limit = hanoi_text::with_commas(limit >> 10);
        let reason = format!("it is too large: the limit is {limit} KB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(bytes)
}

pub fn read_answer(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(File::open(path)?, LARGEST_ANSWER)
}

/// Fails unless `folder` is new or empty.
pub(crate) fn ensure_is_unused(folder: &Path) -> Result<()> {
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
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file. If it held something else, that is copied to the folder `backups`, under the
/// first free number, and the copy's path is returned.
pub fn replace(path: &Path, contents: &[u8], backups: &Path) -> Result<Option<PathBuf>> {
    let differs = path.is_file() && !fs::read(path).is_ok_and(|old| old == contents);
    let mut backup = None;
    if differs {
        let name = path.file_name().unwrap_or_default().display();
        let mut numbered = (1..).map(|number| backups.join(format!("{name}.{number}.bak")));
        let free = numbered.find(|path| !path.exists()).expect("the numbers never run out");
        (fs::create_dir_all(backups).and_then(|()| fs::copy(path, &free)))
            .with_context(|| format!("cannot keep a copy of {}", path.display()))?;
        backup = Some(free);
    }
    write(path, contents)?;
    Ok(backup)
}
