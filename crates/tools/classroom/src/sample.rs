//! Writes a small exercise that works, for a lecturer to edit.

use std::path::Path;

use anyhow::{Context, Result};
use hanoi_files::write_new;
use include_dir::{Dir, include_dir};

use crate::{AnswerLanguage, exercise, files};

static SAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/template/sample");

/// Returns the names of the files.
pub fn write(folder: &Path, language: AnswerLanguage) -> Result<Vec<String>> {
    let whole = std::path::absolute(folder).context("name a new folder")?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    exercise::validate_name(&name).context("the folder's name is the exercise's name")?;
    files::ensure_is_unused(folder)?;
    let mut written = Vec::new();
    for file in SAMPLE.files() {
        if file.path().extension().is_none_or(|it| it != language.other().extension()) {
            write_new(&folder.join(file.path()), file.contents())?;
            written.push(file.path().display().to_string());
        }
    }
    Ok(written)
}
