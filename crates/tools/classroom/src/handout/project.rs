//! Writes a new handout.

use std::path::Path;

use anyhow::Result;
use hanoi_files::write_new;
use hanoi_judge::handout::Contents;
use hanoi_judge::manifest::View;

use super::{BACKUPS, FILE, HAND_IN, progress};
use crate::{Exercise, files};

const README: &str = include_str!("../../template/README.md");
const USUAL_TITLE: &str = "Exercises on recursion";

/// There is at least one of `exercises`, and all are in one language.
pub fn assign(folder: &Path, exercises: &[Exercise], title: Option<&str>) -> Result<()> {
    files::ensure_is_unused(folder)?;
    let write = |path: &str, contents: &str| write_new(&folder.join(path), contents);
    let language = exercises[0].language;
    let title = title.map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "));
    let title = title.as_deref().filter(|title| !title.is_empty());

    let mut readme = format!("# {}\n\n", title.unwrap_or(USUAL_TITLE));
    readme += &View { language, all: &crate::languages() }.task(README);
    readme += "| Task | Kind | Lesson | Points | Your answer |\n|---|---|---|---|---|\n";
    for exercise in exercises {
        let (name, points) = (&exercise.name, exercise.points);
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

    let toolbox = crate::toolbox(language);
    let builds = toolbox.leftovers();
    write(".gitignore", &format!("{builds}\n/{BACKUPS}\n/{HAND_IN}\n/{}\n", progress::FILE))?;
    toolbox.project(exercises).iter().try_for_each(|(path, text)| write(path, text))?;
    Ok(write(FILE, &Contents::write(exercises, title)?)?)
}
