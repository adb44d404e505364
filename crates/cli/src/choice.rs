//! The flags that choose exercises, for `assign` and `grade`.

use std::path::PathBuf;

use anyhow::Result;
use hanoi_classroom::{Exercise, catalogue};

#[derive(clap::Args)]
pub struct Choice {
    /// Only these exercises, separated by commas
    #[arg(long, value_name = "NAMES")]
    pub only: Vec<String>,
    /// A folder of your own exercises; --only can add built-in ones to them
    #[arg(long, value_name = "DIR")]
    pub exercises: Option<PathBuf>,
}

impl Choice {
    pub fn exercises(&self) -> Result<Vec<Exercise>> {
        catalogue::choose(&self.only, self.exercises.as_deref())
    }

    /// The folders of those among `chosen` that are the lecturer's own.
    pub fn own_folders(&self, chosen: &[Exercise]) -> Result<Vec<PathBuf>> {
        let Some(own) = &self.exercises else { return Ok(Vec::new()) };
        let mut folders = catalogue::folders(own)?;
        folders.retain(|folder| chosen.iter().any(|exercise| folder.ends_with(&exercise.name)));
        Ok(folders)
    }
}
