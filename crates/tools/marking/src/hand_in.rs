//! The one file that a student uploads: a zip of the answers, and of its own version.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

pub const FILE: &str = "hand-in.zip";
pub const MARKER: &str = "hand-in.json";
pub const FORMAT: u64 = 1;

/// Zips each answer under its path.
pub fn pack(answers: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let marker = (MARKER.to_owned(), format!("{{\"format\": {FORMAT}}}\n").into_bytes());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in [marker].iter().chain(answers) {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The version that a hand-in's marker or a handout states. Every version states it the same way.
pub fn format_of(json: &str) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(json).ok()?["format"].as_u64()
}
