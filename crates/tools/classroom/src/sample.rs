//! Writes a small exercise that works, for a lecturer to edit.

use std::path::Path;

use anyhow::{Context, Result};
use hanoi_files::write_new;

use crate::{AnswerLanguage, files};

/// Returns the names of the files.
pub fn write(folder: &Path, language: AnswerLanguage) -> Result<Vec<String>> {
    let whole = std::path::absolute(folder).context("name a new folder")?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    hanoi_judge::validate_name(&name).context("the folder's name is the exercise's name")?;
    files::ensure_is_unused(folder)?;
    let ([starter, solution], extension) =
        (crate::toolbox(language).sample(), language.extension());
    // In some languages the code has the exercise's name in it.
    let stems = ["sum-to", &name].map(|name| language.file_stem(name));
    let [starter, solution] = &[starter, solution].map(|code| code.replace(&stems[0], &stems[1]));
    let files = [
        ("exercise.toml".to_owned(), include_str!("../template/sample/exercise.toml")),
        (format!("solution.{extension}"), solution),
        (format!("starter.{extension}"), starter),
        ("task.md".to_owned(), include_str!("../template/sample/task.md")),
    ];
    files.iter().try_for_each(|(name, text)| write_new(&folder.join(name), text))?;
    Ok(files.map(|(name, _)| name).into())
}
