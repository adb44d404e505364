//! The one file that a student uploads: a zip of the answers, and of its own version.

use std::io::{Cursor, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hanoi_classroom::handout::{BACKUPS, HAND_IN, Handout};
use hanoi_classroom::{Exercise, files};
use zip::{ZipWriter, write::SimpleFileOptions};

pub(crate) const MARKER: &str = "hand-in.json";
pub(crate) const FORMAT: u64 = 1;

/// Packs every answer that there is, and returns the path of the file to upload.
pub fn pack(handout: &Handout) -> Result<PathBuf> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(MARKER, SimpleFileOptions::default())?;
    writeln!(zip, "{{\"format\": {FORMAT}}}")?;
    for path in handout.exercises.iter().map(Exercise::answer_path) {
        match files::read_answer(&handout.root.join(&path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            read => {
                let bytes = read.with_context(|| format!("cannot hand in {path}"))?;
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(&bytes)?;
            }
        }
    }
    let path = handout.root.join(HAND_IN);
    files::replace(&path, &zip.finish()?.into_inner(), &handout.root.join(BACKUPS))?;
    Ok(path)
}
