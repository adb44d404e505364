//! One program on the disk. Nothing that is in its file is lost without a backup.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_text::decode;
use hanoi_trace::MAX_SOURCE;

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

    /// Writes a new file beside this one, such as `try.backup-1.rs`.
    pub fn back_up(&self, bytes: &[u8]) -> Result<PathBuf> {
        self.ensure_no_link()?;
        let extension = self.path.extension().unwrap_or_default().to_string_lossy();
        let name = |number: u32| self.path.with_extension(format!("backup-{number}.{extension}"));
        let path = (1..).map(name).find(|path| path.symlink_metadata().is_err());
        let path = path.expect("some number is free");
        (fs::create_dir_all(self.folder()))
            .and_then(|()| File::create_new(&path)?.write_all(bytes))
            .with_context(|| format!("cannot write the backup {}", path.display()))?;
        Ok(path)
    }

    fn folder(&self) -> &Path {
        self.path.parent().expect("a file is in a folder")
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        self.ensure_no_link()?;
        let mut bytes = Vec::new();
        let file = File::open(&self.path);
        match file.and_then(|file| file.take(MAX_SOURCE as u64 + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bytes.extend(self.starter.unwrap_or_default().bytes());
            }
            result => drop(result.with_context(|| format!("cannot read {}", self.path.display()))?),
        }
        let (name, limit) = (self.path.display(), MAX_SOURCE >> 10);
        ensure!(bytes.len() <= MAX_SOURCE, "{name} is larger than {limit} KB");
        Ok(bytes)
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
        (fs::create_dir_all(self.folder()).and_then(|()| write_whole(&self.path, bytes)))
            .with_context(|| format!("cannot save {}", self.path.display()))?;
        Ok(version(bytes))
    }
}

/// Keeps the old text until all of the new is on the disk, and keeps the file's permissions.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Ok(path) = path.canonicalize() else { return fs::write(path, bytes) };
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(permissions)?;
    file.persist(path)?;
    Ok(())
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
