//! Writes a new handout: a Cargo project with a program for each exercise.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{BACKUPS, Contents, FILE, FORMAT, HAND_IN, progress};
use crate::judge::compiler::{KIT, KIT_PATH};
use crate::judge::program;
use crate::{Exercise, Kind, files};

const README: &str = include_str!("../../template/README.md");

/// The empty `[workspace]` keeps Cargo from looking for one in the folders above.
const MANIFEST: &str = r#"[package]
name = "hanoi-exercises"
version = "0.1.0"
edition = "2024"
publish = false

[workspace]

[lib]
name = "kit"
path = "checks/kit.rs"
"#;

pub fn assign(folder: &Path, exercises: &[Exercise]) -> Result<()> {
    ensure!(!folder.is_file(), "{} is a file; name a new folder", folder.display());
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    ensure!(
        entries.all(|entry| [".git", ".DS_Store"].iter().any(|name| entry.file_name() == *name)),
        "{} is not empty, and a handout never writes over anything; name a new folder",
        folder.display()
    );
    let write = |path: &str, contents: &str| files::write(&folder.join(path), contents);

    let mut manifest = MANIFEST.to_owned();
    let mut readme =
        README.to_owned() + "| Task | Kind | Lesson | Your answer |\n|---|---|---|---|\n";
    for exercise in exercises {
        let Exercise { name, kind, lesson, .. } = exercise;
        let (task, answer) = (format!("tasks/{name}.md"), exercise.answer_path());
        readme +=
            &format!("| [{name}]({task}) | {} | {lesson} | [{answer}]({answer}) |\n", kind.name());
        write(&task, &exercise.task)?;
        write(&answer, &exercise.starter)?;
        if *kind != Kind::Predict {
            let root = program::root_path(exercise);
            manifest += &format!("\n[[bin]]\nname = \"{name}\"\npath = \"{root}\"\n");
            write(&root, &program::root(exercise))?;
        }
    }
    write(KIT_PATH, KIT)?;
    write("Cargo.toml", &manifest)?;
    write("README.md", &readme)?;
    write(".gitignore", &format!("/target\n/{BACKUPS}\n/{}\n/{}\n", HAND_IN, progress::FILE))?;
    let contents = Contents { format: FORMAT, exercises: exercises.to_vec(), kit: KIT.to_owned() };
    write(FILE, &(serde_json::to_string_pretty(&contents)? + "\n"))
}
