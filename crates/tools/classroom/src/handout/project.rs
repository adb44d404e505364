//! Writes a new handout. One in Rust is a Cargo project, with a program for each exercise.

use std::path::Path;

use anyhow::Result;
use hanoi_files::write_new;

use super::contents::{BACKUPS, Contents, HAND_IN};
use super::progress;
use crate::judge::rust;
use crate::{AnswerLanguage, Exercise, Kind, files, manifest};

const README: &str = include_str!("../../template/README.md");
const USUAL_TITLE: &str = "Exercises on recursion";

/// The empty `[workspace]` keeps Cargo from looking for one in the folders above.
const CARGO_TOML: &str = r#"[package]
name = "hanoi-exercises"
version = "0.1.0"
edition = "2024"
publish = false

[workspace]

[lib]
name = "kit"
path = "checks/kit.rs"
"#;

/// All of `exercises` are in one language.
pub fn assign(folder: &Path, exercises: &[Exercise], title: Option<&str>) -> Result<()> {
    files::ensure_is_unused(folder)?;
    let write = |path: &str, contents: &str| Ok(write_new(&folder.join(path), contents)?);
    let language = exercises.first().map(|exercise| exercise.language).unwrap_or_default();
    let title = title.map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "));
    let title = title.as_deref().filter(|title| !title.is_empty());

    let mut readme = format!("# {}\n\n", title.unwrap_or(USUAL_TITLE));
    readme += &manifest::task(README, language);
    readme += "| Task | Kind | Lesson | Points | Your answer |\n|---|---|---|---|---|\n";
    for exercise in exercises {
        let Exercise { name, points, .. } = exercise;
        let (task, answer) = (format!("tasks/{name}.md"), exercise.answer_path());
        let (kind, lesson) = (exercise.kind.name(), exercise.lesson.map(|it| it.to_string()));
        let lesson = lesson.unwrap_or_default();
        readme += &format!(
            "| [{name}]({task}) | {kind} | {lesson} | {points} | [{answer}]({answer}) |\n"
        );
        write(&task, &exercise.task)?;
        write(&answer, &exercise.starter)?;
    }
    write("README.md", &readme)?;

    let builds = if language == AnswerLanguage::Rust { "/target" } else { "__pycache__" };
    write(".gitignore", &format!("{builds}\n/{BACKUPS}\n/{HAND_IN}\n/{}\n", progress::FILE))?;
    if language == AnswerLanguage::Rust {
        write_cargo_project(&write, exercises)?;
    }
    Contents::new(exercises, title).write(folder)
}

fn write_cargo_project(
    write: &dyn Fn(&str, &str) -> Result<()>,
    exercises: &[Exercise],
) -> Result<()> {
    let mut cargo_toml = CARGO_TOML.to_owned();
    for exercise in exercises.iter().filter(|exercise| exercise.kind != Kind::Predict) {
        let (name, root) = (&exercise.name, format!("checks/{}.rs", exercise.name));
        cargo_toml += &format!("\n[[bin]]\nname = \"{name}\"\npath = \"{root}\"\n");
        write(&root, &rust::root(exercise))?;
    }
    write("checks/kit.rs", rust::KIT)?;
    write("Cargo.toml", &cargo_toml)
}
