//! Writes out the built-in exercises' known wrong answers, as `FOLDER/EXERCISE/NAME.py` and so on.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hanoi_classroom::{Folder, wrong};

fn main() -> Result<()> {
    let out = PathBuf::from(env::args_os().nth(1).context("name a folder to write them in")?);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../exercises");
    for folder in Folder::built_in() {
        for language in folder.languages()? {
            let exercise = folder.load(language)?;
            for wrong in wrong::answers(&exercise, &root.join(&exercise.name))? {
                let file = format!("{}/{}.{}", exercise.name, wrong.name, exercise.extension());
                hanoi_files::write_new(&out.join(file), wrong.answer)?;
            }
        }
    }
    Ok(())
}
