//! One program on the disk. Nothing that is in its file is lost without a backup.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi_files::{MAX_SOURCE, backup_path, read_source, write_whole};
use hanoi_text::decode;

pub struct Document {
    pub path: PathBuf,
    /// The course's own text, which stands in until there is a file. The user's own file has none.
    pub starter: Option<&'static str>,
}

pub struct Contents {
    pub text: String,
    /// Changes whenever the file does.
    pub version: String,
}

impl Document {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn read(&self) -> Result<Contents> {
        let bytes = self.bytes()?;
        Ok(Contents { text: decode(&bytes), version: version(&bytes) })
    }

    /// Gives the new version, or `None` if the file is no longer at the version that was `seen`.
    pub fn save(&self, text: &str, seen: &str) -> Result<Option<String>> {
        let old = self.bytes()?;
        if version(&old) != seen {
            return Ok(None);
        }
        // We write UTF-8, so a file in another encoding may lose something.
        if encode(&decode(&old), &old) != old {
            self.back_up(&old)?;
        }
        self.write(&encode(text, &old)).map(Some)
    }

    /// Writes `text` over whatever is there, and gives the backup of that if one was needed.
    pub fn replace(&self, text: &str) -> Result<Option<PathBuf>> {
        let old = self.bytes()?;
        let new = encode(text, &old);
        if new == old {
            return Ok(None);
        }
        let backup = self.back_up(&old)?;
        self.write(&new)?;
        Ok(Some(backup))
    }

    /// Writes a new file beside this one, such as `try.rs.1.bak`.
    pub fn back_up(&self, bytes: &[u8]) -> Result<PathBuf> {
        self.ensure_no_link()?;
        let path = backup_path(&self.path, self.folder());
        write_whole(&path, bytes)
            .with_context(|| format!("cannot write the backup {}", path.display()))?;
        Ok(path)
    }

    fn folder(&self) -> &Path {
        self.path.parent().expect("a file is in a folder")
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        self.ensure_no_link()?;
        let name = self.path.display();
        match read_source(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(self.starter.unwrap_or_default().into())
            }
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                bail!("{name} is larger than {} KB", MAX_SOURCE >> 10)
            }
            read => read.with_context(|| format!("cannot read {name}")),
        }
    }

    /// A link in the lab's folder could lead anywhere. The user's own file is theirs to choose.
    fn ensure_no_link(&self) -> Result<()> {
        for path in [&self.path, self.folder()] {
            ensure!(
                self.starter.is_none() || !path.is_symlink(),
                "{} is a link, which the lab does not follow; remove it",
                path.display()
            );
        }
        Ok(())
    }

    fn write(&self, bytes: &[u8]) -> Result<String> {
        let name = self.path.display();
        let is_read_only = self.path.metadata().is_ok_and(|it| it.permissions().readonly());
        ensure!(!is_read_only, "cannot save {name}: it is read-only");
        write_whole(&self.path, bytes).with_context(|| format!("cannot save {name}"))?;
        Ok(version(bytes))
    }
}

/// With the line endings that the `old` bytes have.
fn encode(text: &str, old: &[u8]) -> Vec<u8> {
    let ending = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    text.replace('\n', ending).into_bytes()
}

fn version(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
