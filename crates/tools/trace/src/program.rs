//! The file to trace.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
pub use hanoi_files::MAX_SOURCE;
use hanoi_runner::Language;

#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    /// Rust or Python.
    pub language: Language,
    /// With LF line endings, however the file was saved.
    pub source: String,
}

pub fn can_trace(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::Rust | Language::Python))
}

impl Program {
    /// # Errors
    /// If the file is not Rust or Python, cannot be read, or is too large.
    pub fn open(path: &Path) -> Result<Program> {
        let name = hanoi_text::printable(&path.to_string_lossy());
        let language = Language::of(path).filter(|_| can_trace(path)).with_context(|| {
            format!("only Rust and Python can be traced, and {name} does not end in .rs or .py")
        })?;
        let bytes = match hanoi_files::read_source(path) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => bail!(
                "{name} is larger than {} KB; copy the part to trace into a file of its own",
                MAX_SOURCE >> 10
            ),
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        Ok(Program { path: path.into(), language, source: hanoi_text::decode(&bytes) })
    }
}
