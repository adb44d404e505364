//! Writing one file.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that is written beside its place under another name, and waits to be renamed.
pub struct Staged {
    file: TempPath,
    pub path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, contents: &[u8]) -> io::Result<Staged> {
        // A link stays a link.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let mut file = tempfile::Builder::new().prefix(".hanoi-").make_in(folder, create)?;
        if let Ok(old) = path.metadata() {
            // A rename would get past a file that is read-only, but not one that Excel has open.
            OpenOptions::new().append(true).open(&path)?;
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(contents)?;
        Ok(Staged { file: file.into_temp_path(), path })
    }

    pub fn rename(self) -> io::Result<()> {
        Ok(self.file.persist(self.path)?)
    }
}

/// Writes in a folder of our own making, where nothing can be lost. An error names the file.
pub fn write_new(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, contents))
        .map_err(|error| io::Error::other(format!("cannot write {}: {error}", path.display())))
}

/// Writes so that the file appears whole or not at all. Makes the folders that lead to `path`, and
/// keeps the permissions of a file that is there.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    Staged::new(path, contents)?.rename()
}

/// The first free name in `folder` for a backup of `path`, such as `marks.csv.1.bak`.
pub fn backup_path(path: &Path, folder: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().display();
    let mut numbered = (1..).map(|number| folder.join(format!("{name}.{number}.bak")));
    numbered.find(|path| path.symlink_metadata().is_err()).expect("the numbers never run out")
}
