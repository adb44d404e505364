//! Writes several files so that each appears whole, and none appears unless all fit on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::write::{Staged, backup_path};

#[derive(Default)]
pub struct Batch {
    staged: Vec<Staged>,
    /// What goes to a device or a pipe, such as `/dev/stdout`, which cannot be replaced.
    streamed: Vec<(PathBuf, Vec<u8>)>,
    kept: Vec<Kept>,
}

/// A file that was replaced, and the copy of what it held.
pub struct Kept {
    pub path: PathBuf,
    pub backup: PathBuf,
}

impl Batch {
    /// Fails now if `path` could not be written later.
    pub fn try_out(path: &Path) -> Result<()> {
        Batch::default().add(path, &[b' '; 4096])
    }

    pub fn add(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        if is_stream(path) {
            self.streamed.push((path.to_owned(), contents.to_vec()));
        } else {
            self.staged.push(Staged::new(path, contents).with_context(|| cannot_write(path))?);
        }
        Ok(())
    }

    /// Like [`Batch::add`], but if the file holds something else, a copy stays beside it.
    pub fn replace(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        self.replace_keeping_in(path.parent().unwrap_or(path), path, contents)
    }

    fn replace_keeping_in(&mut self, backups: &Path, path: &Path, contents: &[u8]) -> Result<()> {
        if path.is_file() && !is_stream(path) {
            let old = fs::read(path)
                .with_context(|| format!("cannot keep a copy of {}", path.display()))?;
            if old != contents {
                let backup = backup_path(path, backups);
                self.add(&backup, &old)?;
                self.kept.push(Kept { path: path.to_owned(), backup });
            }
        }
        self.add(path, contents)
    }

    pub fn commit(self) -> Result<Vec<Kept>> {
        for (path, contents) in self.streamed {
            fs::write(&path, contents).with_context(|| cannot_write(&path))?;
        }
        for file in self.staged {
            let failure = cannot_write(&file.path);
            file.rename().context(failure)?;
        }
        Ok(self.kept)
    }
}

/// Writes one file. If it held something else, returns the path of a copy in the folder `backups`.
pub fn replace(path: &Path, contents: &[u8], backups: &Path) -> Result<Option<PathBuf>> {
    let mut batch = Batch::default();
    batch.replace_keeping_in(backups, path, contents)?;
    Ok(batch.commit()?.pop().map(|kept| kept.backup))
}

fn is_stream(path: &Path) -> bool {
    let is_ours = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    is_ours || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
