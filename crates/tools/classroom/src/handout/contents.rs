//! `handout.json`: all that `hanoi` needs of a handout. Its other files are copies, for people.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_files::write_new;
use serde::{Deserialize, Serialize};

use crate::Exercise;
use crate::judge::compiler::KIT_WITH_PRINTS;

pub const FILE: &str = "handout.json";
pub const BACKUPS: &str = "backups";
/// The file that a student uploads.
pub const HAND_IN: &str = "hand-in.zip";
const NEWEST_FORMAT: u64 = 2;

#[derive(Deserialize, Serialize)]
pub struct Contents {
    format: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub exercises: Vec<Exercise>,
    /// The names of the exercises that are the lecturer's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own: Vec<String>,
    /// Format 1 has it for the first release. Our own kit can do all that any earlier one could.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    kit: Option<&'static str>,
}

impl Contents {
    /// In the oldest format that can hold them.
    pub fn new(exercises: &[Exercise], title: Option<&str>) -> Contents {
        let is_old = title.is_none() && exercises.iter().all(Exercise::fits_format_1);
        Contents {
            format: if is_old { 1 } else { NEWEST_FORMAT },
            title: title.map(str::to_owned),
            exercises: exercises.to_vec(),
            own: exercises.iter().filter(|it| it.is_own()).map(|it| it.name.clone()).collect(),
            kit: is_old.then_some(KIT_WITH_PRINTS),
        }
    }

    pub fn read(root: &Path) -> Result<Contents> {
        let path = root.join(FILE);
        let json = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let json = hanoi_text::decode(&json);
        ensure!(
            format_of(&json).is_none_or(|format| format <= NEWEST_FORMAT),
            "this handout was made by a newer hanoi; install the version that your lecturer uses"
        );
        let parse = || {
            let contents: Contents = serde_json::from_str(&json)?;
            ensure!(!contents.exercises.is_empty(), "it has no exercises");
            contents.exercises.iter().try_for_each(Exercise::validate)?;
            Ok(contents)
        };
        parse().with_context(|| {
            format!("{} is damaged; copy it again from the original handout", path.display())
        })
    }

    pub fn write(&self, root: &Path) -> Result<()> {
        Ok(write_new(&root.join(FILE), serde_json::to_string_pretty(self)? + "\n")?)
    }
}

/// The version that a handout or a hand-in states. Every version states it the same way.
pub fn format_of(json: &str) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(json).ok()?["format"].as_u64()
}
