//! Writes several files so that each appears whole, and none appears unless all fit on the disk.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

/// Each file is written beside its place under another name, and then renamed.
#[derive(Default)]
pub struct Batch {
    staged: Vec<(TempPath, PathBuf)>,
    /// What goes to a device or a pipe, such as `/dev/stdout`, which cannot be replaced.
    streamed: Vec<(PathBuf, Vec<u8>)>,
    kept: Vec<String>,
}

impl Batch {
    /// Fails now if `path` could not be written later.
    pub fn try_out(path: &Path) -> Result<()> {
        Batch::default().add(path, &[b' '; 4096])
    }

    pub fn add(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        if is_stream(path) {
            self.streamed.push((path.to_owned(), contents.to_vec()));
            return Ok(());
        }
        // A link stays a link.
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let file = stage(&real, contents).with_context(|| cannot_write(path))?;
        self.staged.push((file, real));
        Ok(())
    }

    /// Like [`Batch::add`]. The file may have been edited by hand, so a copy stays beside it.
    pub fn replace(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        self.back_up(path, contents, path.parent().unwrap_or(path))?;
        self.add(path, contents)
    }

    /// If `path` holds something other than `contents`, adds a copy in the folder `backups`.
    pub fn back_up(&mut self, path: &Path, contents: &[u8], backups: &Path) -> Result<()> {
        if !path.is_file() || is_stream(path) {
            return Ok(());
        }
        let old =
            fs::read(path).with_context(|| format!("cannot keep a copy of {}", path.display()))?;
        if old != contents {
            let name = path.file_name().unwrap_or_default().display();
            let mut numbered = (1..).map(|number| backups.join(format!("{name}.{number}.bak")));
            let backup = numbered.find(|path| !path.exists()).expect("the numbers never run out");
            self.add(&backup, &old)?;
            self.kept.push(format!("The old {} is kept as {}", path.display(), backup.display()));
        }
        Ok(())
    }

    /// Returns a sentence for each older file that was kept.
    pub fn commit(self) -> Result<Vec<String>> {
        for (path, contents) in self.streamed {
            fs::write(&path, contents).with_context(|| cannot_write(&path))?;
        }
        for (file, path) in self.staged {
            file.persist(&path).map_err(io::Error::from).with_context(|| cannot_write(&path))?;
        }
        Ok(self.kept)
    }
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut file = tempfile::Builder::new().prefix(".hanoi-").make_in(folder, create)?;
    if let Ok(old) = path.metadata() {
        // A rename would get past a file that is read-only, but not one that Excel has open.
        OpenOptions::new().append(true).open(path)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    Ok(file.into_temp_path())
}

fn is_stream(path: &Path) -> bool {
    let is_ours = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    is_ours || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
