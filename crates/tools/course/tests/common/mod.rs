//! The lessons' folders, as they are on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_lesson::Lesson;

pub fn folder(lesson: &Lesson) -> PathBuf {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    crates.join(format!("{:02}-{}", lesson.number, lesson.name))
}

/// The files directly in one of a lesson's subfolders, if it has that one.
pub fn files_in(lesson: &Lesson, subfolder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(lesson).join(subfolder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
}
