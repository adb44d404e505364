//! Folders and zips, seen as one tree. Nothing is ever unpacked, so no name is used as a path.

mod archive;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hanoi_files::read_at_most;

pub use archive::{Allowance, is_the_machines};
use archive::{Archive, spell};

/// What other programs make, which a student may have taken for a zip.
const OTHER_ARCHIVES: [&str; 6] = [".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"];

#[derive(Clone)]
pub struct Node {
    pub name: String,
    /// The way to it from the top of the download, for messages.
    pub path: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    /// With the paths that are the marker's own, and so are nobody's work.
    Folder(PathBuf, Arc<[PathBuf]>),
    File(PathBuf),
    /// One of those paths, or a backup of it.
    Markers,
    /// A link could lead to anybody's answers, and a pipe could block for ever.
    Special,
    /// The entries below a folder in a zip, and where the rest of each one's name begins.
    ZippedFolder(Arc<Archive>, Vec<usize>, usize),
    ZippedFile(Arc<Archive>, usize),
    /// Stands for the entries of a zip that a later one of the same name hides.
    Hidden,
}

impl Node {
    pub fn at(path: &Path, markers: &[PathBuf]) -> io::Result<Node> {
        let real = path.canonicalize()?;
        let name =
            spell(path.file_name().or(real.file_name()).unwrap_or_default().as_encoded_bytes());
        let markers = markers.iter().flat_map(|path| path.canonicalize());
        let markers = markers.filter(|path| *path != real).collect();
        let place = Place::on_disk(real.metadata()?.file_type(), real, &markers);
        Ok(Node { path: name.clone(), name, place })
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder(..) | Place::ZippedFolder(..))
    }

    pub fn is_special(&self) -> bool {
        matches!(self.place, Place::Special)
    }

    pub fn is_hidden_entry(&self) -> bool {
        matches!(self.place, Place::Hidden)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.name.to_lowercase().ends_with(".zip")
    }

    pub fn is_archive(&self) -> bool {
        let name = self.name.to_lowercase();
        self.is_zip() || !self.is_folder() && OTHER_ARCHIVES.iter().any(|end| name.ends_with(end))
    }

    /// Whether it is a zip by its first bytes, whatever it is called. So is a Word document.
    pub fn starts_like_a_zip(&self) -> bool {
        let mut start = [0; 4];
        self.open(|file| file.read_exact(&mut start)).is_ok() && start == *b"PK\x03\x04"
    }

    /// Whether an operating system, a tool or the marker left it, and not a student.
    pub fn is_litter(&self) -> bool {
        let names = [".git", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];
        matches!(self.place, Place::Markers)
            || names.contains(&&*self.name)
            || self.name.starts_with("._")
    }

    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        self.open(|file| read_at_most(file, limit))
    }

    fn open<T>(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        match &self.place {
            Place::File(path) => read(&mut File::open(path)?),
            Place::ZippedFile(archive, index) => archive.open(*index, read),
            _ => Err(io::Error::other("it is not an ordinary file")),
        }
    }

    /// What is in this folder or zip, by name.
    pub fn children(&self, allowance: &mut Allowance) -> io::Result<Vec<Node>> {
        let mut places = match &self.place {
            Place::Folder(path, markers) => {
                let place = |entry: fs::DirEntry| {
                    let place = Place::on_disk(entry.file_type()?, entry.path(), markers);
                    Ok((spell(entry.file_name().as_encoded_bytes()), place))
                };
                fs::read_dir(path)?.map(|entry| place(entry?)).collect::<io::Result<_>>()?
            }
            Place::ZippedFolder(archive, entries, start) => one_level(archive, entries, *start),
            Place::File(path) => top_level(Archive::on_disk(path)?),
            Place::ZippedFile(archive, index) => top_level(archive.inner(*index, allowance)?),
            _ => return Err(io::Error::other("it is not an ordinary file")),
        };
        places.sort_by(|a, b| a.0.cmp(&b.0));
        let node = |(name, place)| Node { path: format!("{}/{name}", self.path), name, place };
        Ok(places.into_iter().map(node).collect())
    }
}

impl Place {
    fn on_disk(kind: fs::FileType, path: PathBuf, markers: &Arc<[PathBuf]>) -> Place {
        let is_backup = path.extension().is_some_and(|end| end == "bak");
        let original =
            if is_backup { path.with_extension("").with_extension("") } else { path.clone() };
        match (kind.is_dir(), kind.is_file()) {
            _ if markers.contains(&original) => Place::Markers,
            (true, _) => Place::Folder(path, markers.clone()),
            (_, true) => Place::File(path),
            _ => Place::Special,
        }
    }
}

fn top_level(archive: Archive) -> Vec<(String, Place)> {
    let all: Vec<usize> = (0..archive.names.len()).collect();
    let hidden = archive.hides_entries.then(|| (String::new(), Place::Hidden));
    one_level(&Arc::new(archive), &all, 0).into_iter().chain(hidden).collect()
}

fn one_level(archive: &Arc<Archive>, entries: &[usize], start: usize) -> Vec<(String, Place)> {
    let mut places = Vec::new();
    let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for &index in entries {
        let rest = &archive.names[index][start..];
        match rest.split_once('/') {
            Some((folder, _)) => folders.entry(folder).or_default().push(index),
            None if rest.is_empty() => {} // The entry for the folder itself.
            None => places.push((rest.to_owned(), Place::ZippedFile(archive.clone(), index))),
        }
    }
    for (name, entries) in folders {
        let place = Place::ZippedFolder(archive.clone(), entries, start + name.len() + 1);
        places.push((name.to_owned(), place));
    }
    places
}
