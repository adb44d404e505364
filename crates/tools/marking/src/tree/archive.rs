//! One zip, read in bounded memory.

use std::fs::File;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

/// The largest list of names in a zip inside a zip: about 30,000 files.
const LARGEST_INNER_INDEX: u64 = 4 << 20;
/// About what it takes to remember one entry of a zip.
const ENTRY: u64 = 1 << 10;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub struct Archive {
    zip: Mutex<ZipArchive<Box<dyn Source>>>,
    /// The path of each entry, with `/` after each folder.
    pub names: Vec<String>,
    /// Whether two entries have one name. Only the last of them can be read.
    pub hides_entries: bool,
}

/// The memory that is left for zips inside zips, which can be read in no other way.
pub struct Allowance(u64);

impl Allowance {
    pub fn new() -> Allowance {
        Allowance(100 << 20)
    }

    fn spend(&mut self, bytes: u64) -> io::Result<()> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

impl Archive {
    pub fn on_disk(path: &Path) -> io::Result<Archive> {
        Archive::read(Box::new(BufReader::new(File::open(path)?)), u64::MAX)
    }

    /// The entry at `index`, as a zip of its own.
    pub fn inner(&self, index: usize, allowance: &mut Allowance) -> io::Result<Archive> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index).map_err(explain)?;
        let size = entry.size();
        allowance.spend(size)?;
        let mut bytes = Vec::with_capacity(size as usize + 1);
        entry.take(size + 1).read_to_end(&mut bytes)?;
        let archive = Archive::read(Box::new(Cursor::new(bytes)), LARGEST_INNER_INDEX)?;
        let cost = archive.names.iter().map(|name| ENTRY + 4 * name.len() as u64).sum();
        allowance.spend(cost).map(|()| archive)
    }

    pub fn open<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        read(&mut zip.by_index(index).map_err(explain)?)
    }

    fn read(mut source: Box<dyn Source>, largest_index: u64) -> io::Result<Archive> {
        let metered = Metered { source: &mut source, left: largest_index };
        let start = ZipArchive::new(metered).map_err(explain)?.central_directory_start();
        let listed = count_entries(&mut source, start)?;
        let mut zip = ZipArchive::new(source).map_err(explain)?;
        let kept = zip.len();
        let name = |index| zip.by_index_raw(index).map(|entry| name_of(&entry)).map_err(explain);
        let names = (0..kept).map(name).collect::<io::Result<_>>()?;
        Ok(Archive { hides_entries: listed > kept, zip: Mutex::new(zip), names })
    }
}

fn name_of(entry: &ZipFile<impl Read>) -> String {
    // Many programs write names in UTF-8 without setting the flag that says so, and some the reverse.
    let raw = entry.name_raw();
    let is_legacy = str::from_utf8(raw).is_err() && !entry.name().contains('\u{fffd}');
    let spelt = raw.split(|&byte| byte == b'\\').map(spell).collect::<Vec<_>>().join("/");
    let name = if is_legacy { entry.name().replace('\\', "/") } else { spelt };
    let parts = name.split_inclusive('/').filter(|part| !["/", "./"].contains(part));
    parts.collect()
}

/// How many entries the zip's index has. The library keeps only one of each name, in silence.
fn count_entries(source: &mut Box<dyn Source>, start: u64) -> io::Result<usize> {
    source.seek(SeekFrom::Start(start))?;
    let (mut count, mut header) = (0, [0; 46]);
    while source.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        // The lengths of its name, extra field and comment.
        let lengths = [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        source.seek_relative(lengths.into_iter().map(i64::from).sum())?;
        count += 1;
    }
    Ok(count)
}

fn explain(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) if is_the_machines(&error) => error,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            io::Error::other("it has a password, or is compressed in an unusual way")
        }
        _ => io::Error::other("it is corrupt, or is not a zip"),
    }
}

fn too_large() -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, "zips inside zips may hold 100 MB in all")
}

/// A source that ends after `left` bytes have been read, from wherever in it.
struct Metered<'a> {
    source: &'a mut Box<dyn Source>,
    left: u64,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.take(self.left).read(buffer)?;
        self.left -= length as u64;
        Ok(length)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}

/// Whether an error in reading is the fault of the marker's machine, and not of what was sent.
pub fn is_the_machines(error: &io::Error) -> bool {
    // A corrupt zip can ask the system to seek to a place that cannot exist.
    error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput
}

/// A name as text. Bytes that are not UTF-8 are spelt out, so that different names stay different.
pub fn spell(name: &[u8]) -> String {
    name.utf8_chunks().map(|it| format!("{}{}", it.valid(), it.invalid().escape_ascii())).collect()
}
