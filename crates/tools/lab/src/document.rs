//! One file of the student's work. Nothing that is in it is lost without a backup.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use hanoi_files::{MAX_SOURCE, backup_path, read_source, write_whole};
use hanoi_text::decode;
use serde::Serialize;

/// Held from the reading of a file to its writing.
static EDITING: Mutex<()> = Mutex::new(());

pub struct Document {
    pub path: PathBuf,
    /// The folder for its backups.
    pub backups: PathBuf,
    /// Below this folder, no link is followed. The user's own file is theirs to choose.
    top: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Stored {
    /// `None` if there is no file.
    pub text: Option<String>,
    /// Changes whenever the file does.
    pub version: String,
    place: String,
}

impl Document {
    pub fn at(path: &Path) -> Document {
        let backups = path.parent().expect("a file is in a folder").into();
        Document { path: path.into(), backups, top: None }
    }

    pub fn inside(top: &Path, path: impl AsRef<Path>) -> Document {
        Document { top: Some(top.into()), ..Document::at(&top.join(path)) }
    }

    pub fn load(&self) -> Result<Stored> {
        let bytes = self.bytes()?;
        let place = self.path.display().to_string();
        Ok(Stored { text: bytes.as_deref().map(decode), version: version(bytes.as_deref()), place })
    }

    /// Gives the new version, or `None` if the file is no longer at the version that was `seen`.
    pub fn save(&self, text: &str, seen: &str) -> Result<Option<String>> {
        let _editing = EDITING.lock().unwrap_or_else(PoisonError::into_inner);
        let old = self.bytes()?;
        if version(old.as_deref()) != seen {
            return Ok(None);
        }
        let (name, old) = (self.path.display(), old.unwrap_or_default());
        let new = encode(text, &old);
        let most = MAX_SOURCE >> 10;
        ensure!(new.len() <= MAX_SOURCE, "cannot save {name}: a file may have {most} KB at most");
        let is_read_only = self.path.metadata().is_ok_and(|it| it.permissions().readonly());
        ensure!(!is_read_only, "cannot save {name}: it is read-only");
        // We write UTF-8, so a file in another encoding may lose something.
        if encode(&decode(&old), &old) != old {
            self.write_backup(&old)?;
        }
        write_whole(&self.path, &new).with_context(|| format!("cannot save {name}"))?;
        Ok(Some(version(Some(&new))))
    }

    /// Writes a new file, such as `try.rs.1.bak`.
    pub fn back_up(&self, text: &str) -> Result<PathBuf> {
        let _editing = EDITING.lock().unwrap_or_else(PoisonError::into_inner);
        self.write_backup(text.as_bytes())
    }

    fn write_backup(&self, bytes: &[u8]) -> Result<PathBuf> {
        let path = backup_path(&self.path, &self.backups);
        self.top.iter().try_for_each(|top| ensure_no_link(top, &path))?;
        write_whole(&path, bytes)
            .with_context(|| format!("cannot write the backup {}", path.display()))?;
        Ok(path)
    }

    fn bytes(&self) -> Result<Option<Vec<u8>>> {
        self.top.iter().try_for_each(|top| ensure_no_link(top, &self.path))?;
        let name = self.path.display();
        match read_source(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                bail!("{name} is larger than {} KB", MAX_SOURCE >> 10)
            }
            read => read.map(Some).with_context(|| format!("cannot read {name}")),
        }
    }
}

/// A link on the way from `top` to `path` could lead anywhere.
pub fn ensure_no_link(top: &Path, path: &Path) -> Result<()> {
    match path.ancestors().take_while(|&it| it != top).find(|it| it.is_symlink()) {
        Some(link) => {
            bail!("{} is a link, which the lab does not follow; remove it", link.display())
        }
        None => Ok(()),
    }
}

/// With the line endings that the `old` bytes have.
fn encode(text: &str, old: &[u8]) -> Vec<u8> {
    let ending = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    text.replace('\n', ending).into_bytes()
}

fn version(bytes: Option<&[u8]>) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
