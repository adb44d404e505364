//! Folders and zips, seen as one tree. Nothing is ever unpacked, so no name is used as a path.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use hanoi_classroom::files::read_at_most;

/// A zip inside a zip has to be held in memory.
const LARGEST_INNER_ZIP: u64 = 100 << 20;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

type Archive = Arc<Mutex<ZipArchive<Box<dyn Source>>>>;

#[derive(Clone)]
pub struct Node {
    pub name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Folder(PathBuf),
    File(PathBuf),
    /// A link could lead to anybody's answers, and a pipe could block for ever.
    Special,
    /// The entries below a folder in a zip: the rest of each one's path, and its index.
    ZippedFolder(Archive, Vec<(String, usize)>),
    ZippedFile(Archive, usize),
}

impl Node {
    pub fn at(path: &Path) -> io::Result<Node> {
        let real = path.canonicalize()?;
        let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
        Ok(Node::on_disk(name.into_owned(), real.metadata()?.file_type(), real))
    }

    fn on_disk(name: String, kind: fs::FileType, path: PathBuf) -> Node {
        let place = match (kind.is_dir(), kind.is_file()) {
            (true, _) => Place::Folder(path),
            (_, true) => Place::File(path),
            _ => Place::Special,
        };
        Node { name, place }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder(_) | Place::ZippedFolder(..))
    }

    pub fn is_special(&self) -> bool {
        matches!(self.place, Place::Special)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.name.to_lowercase().ends_with(".zip")
    }

    /// Whether it is a zip by its first bytes, whatever it is called.
    pub fn starts_like_a_zip(&self) -> bool {
        let mut start = [0; 4];
        self.open(|file| file.read_exact(&mut start)).is_ok() && start == *b"PK\x03\x04"
    }

    /// Whether an operating system or a tool left it, and not a person.
    pub fn is_litter(&self) -> bool {
        self.name.starts_with('.')
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*self.name)
    }

    /// Whether this is `output`, or a backup of it.
    pub fn is_output(&self, output: &Path) -> bool {
        let (Place::Folder(path) | Place::File(path)) = &self.place else { return false };
        let backed_up = path.extension().is_some_and(|end| end == "bak");
        let path = if backed_up { &path.with_extension("").with_extension("") } else { path };
        output.canonicalize().is_ok_and(|output| output == *path)
    }

    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        self.open(|file| read_at_most(file, limit))
    }

    fn open<T>(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        match &self.place {
            Place::File(path) => read(&mut File::open(path)?),
            Place::ZippedFile(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut archive.by_index(*index)?)
            }
            _ => Err(io::Error::other("it is not an ordinary file")),
        }
    }

    /// What is in this folder or zip, by name.
    pub fn children(&self) -> io::Result<Vec<Node>> {
        match &self.place {
            Place::Folder(path) => {
                let node = |entry: fs::DirEntry| {
                    let name = entry.file_name().to_string_lossy().into_owned();
                    Ok(Node::on_disk(name, entry.file_type()?, entry.path()))
                };
                let nodes = fs::read_dir(path)?.map(|entry| node(entry?));
                let mut nodes = nodes.collect::<io::Result<Vec<Node>>>()?;
                nodes.sort_by(|a, b| a.name.cmp(&b.name));
                Ok(nodes)
            }
            Place::ZippedFolder(archive, entries) => Ok(top_level(archive, entries)),
            Place::File(path) => unzip(Box::new(BufReader::new(File::open(path)?))),
            _ => unzip(Box::new(Cursor::new(self.read(LARGEST_INNER_ZIP)?))),
        }
    }
}

fn unzip(source: Box<dyn Source>) -> io::Result<Vec<Node>> {
    let corrupt = |_| io::Error::other("it is corrupt, or is not a zip");
    let mut archive = ZipArchive::new(source).map_err(corrupt)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(corrupt)?;
        // Many programs write names in UTF-8 without setting the flag that says so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => entry.name().to_owned(),
        };
        entries.push((name.replace('\\', "/"), index));
    }
    Ok(top_level(&Arc::new(Mutex::new(archive)), &entries))
}

fn top_level(archive: &Archive, entries: &[(String, usize)]) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut folders: BTreeMap<&str, Vec<(String, usize)>> = BTreeMap::new();
    for (path, index) in entries {
        let path = path.trim_start_matches("./").trim_start_matches('/');
        match path.split_once('/') {
            Some((folder, rest)) => folders.entry(folder).or_default().push((rest.into(), *index)),
            None if path.is_empty() => {} // The entry for the folder itself.
            None => nodes.push((path, Place::ZippedFile(archive.clone(), *index))),
        }
    }
    let folder = |(name, entries)| (name, Place::ZippedFolder(archive.clone(), entries));
    nodes.extend(folders.into_iter().map(folder));
    nodes.sort_by_key(|&(name, _)| name);
    nodes.into_iter().map(|(name, place)| Node { name: name.to_owned(), place }).collect()
}
