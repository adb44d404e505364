//! The one file that a student uploads: a zip of the answers, and of its own version.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The file in a hand-in that states its version.
pub const MARKER: &str = "hand-in.json";
pub const FORMAT: u64 = 1;

/// The hand-in of these `answers`, each with its path.
pub fn zip(answers: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let marker = (MARKER.to_owned(), format!("{{\"format\": {FORMAT}}}\n").into_bytes());
    archive(&[&[marker], answers].concat())
}

/// A zip of any files.
pub fn archive(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
