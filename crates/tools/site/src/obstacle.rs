//! What cannot run in a browser, and the way out.

use hanoi_judge::{AnswerLanguage, Exercise, Kind};
use hanoi_languages::python::Python;
use serde_json::Value;

/// Modules of Python's that need what a browser lacks.
const NEEDS: [(&str, &[&str]); 3] = [
    ("threads or processes", &["threading", "concurrent", "multiprocessing", "subprocess"]),
    ("a window of its own", &["tkinter", "turtle"]),
    ("a network", &["socket"]),
];

const WAY_OUT: &str = "To run it yourself, install the `hanoi` program, as the book's first page \
    explains, and start `hanoi lab`.";

pub fn of_language(language: AnswerLanguage) -> Option<String> {
    let is_python = language == &Python as AnswerLanguage;
    (!is_python).then(|| format!("{} cannot run in a browser. {WAY_OUT}", language.name()))
}

/// For a program in Python.
pub fn of_program(source: &str) -> Option<String> {
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let imports = source.lines().map(str::trim_start).filter(is_import);
    let words: Vec<&str> = imports.flat_map(|line| line.split([' ', ',', '.'])).collect();
    let (need, _) =
        NEEDS.iter().find(|(_, modules)| modules.iter().any(|it| words.contains(it)))?;
    Some(format!("This needs {need}, so it cannot run in a browser. {WAY_OUT}"))
}

pub fn of_exercise(exercise: &Exercise) -> Option<String> {
    let code = format!("{}\n{}", exercise.starter, exercise.check);
    let obstacle = of_language(exercise.language).or_else(|| of_program(&code));
    obstacle.filter(|_| exercise.kind != Kind::Predict)
}

/// `sheet` has a task for each of `exercises`.
pub fn add_to_sheet(sheet: &mut Value, exercises: &[Exercise]) {
    for (place, exercise) in exercises.iter().enumerate() {
        if let Some(obstacle) = of_exercise(exercise) {
            sheet["tasks"][place]["obstacle"] = obstacle.into();
        }
    }
}
