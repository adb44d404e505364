//! The whole course in one language.

use hanoi_judge::{AnswerLanguage, Exercise};
use hanoi_lesson::{Language, Lesson};
use serde::Serialize;

use crate::prose::Prose;
use crate::{Sheet, sheet};

/// The address of the visualizer and the game.
pub const TOWERS: &str = "towers.html";

#[derive(Serialize)]
pub struct Course {
    pub lessons: Vec<Page>,
    pub exercises: Sheet,
    pub blank: Entry,
}

#[derive(Serialize)]
pub struct Page {
    pub number: u32,
    pub name: &'static str,
    pub title: &'static str,
    pub html: String,
    pub files: Vec<Entry>,
}

/// A file to edit.
#[derive(Clone, Serialize)]
pub struct Entry {
    /// Its path among the student's work, such as `01-recursive/try.rs`.
    pub id: String,
    pub name: String,
    pub language: Option<String>,
    pub starter: String,
}

/// `exercises` are in `language`. With the address of a `book`, links to the guides lead there.
pub fn course(
    lessons: &[Lesson],
    language: AnswerLanguage,
    exercises: &[Exercise],
    book: Option<&str>,
) -> Course {
    let page = |lesson: &Lesson| Page {
        number: lesson.number,
        name: lesson.name,
        title: title(lesson),
        html: Prose { lessons, lesson, language, exercises, book }.html(),
        files: programs(lesson, language),
    };
    let id = format!("exercises/{}", language.key());
    Course {
        lessons: lessons.iter().map(page).collect(),
        exercises: Sheet { language: language.key(), ..sheet(&id, None, exercises) },
        blank: blank(language),
    }
}

/// The lesson's short program, and then its others that need nothing else of the course.
pub fn programs(lesson: &Lesson, language: AnswerLanguage) -> Vec<Entry> {
    let known = of_lessons(language);
    let short = lesson.short(known).map(|short| short.path);
    let mut programs = lesson.files.to_vec();
    programs.retain(|(path, text)| {
        let is_program = path.starts_with("examples/") || path.starts_with("languages/");
        is_program && Language::of(path.as_ref()) == Some(known) && !text.contains("hanoi_")
    });
    programs.sort_by_key(|(path, _)| Some(*path) != short);
    let entry = |(path, text): (&str, &str)| Entry {
        id: id(lesson, path),
        name: file_name(path).into(),
        language: Some(language.key()),
        starter: text.into(),
    };
    programs.into_iter().map(entry).collect()
}

/// The empty file to start from.
pub fn blank(language: AnswerLanguage) -> Entry {
    let name = format!("{}.{}", language.file_stem("scratch"), language.extension());
    Entry {
        id: format!("scratch/{name}"),
        name,
        language: Some(language.key()),
        starter: "".into(),
    }
}

/// The address and the text of each figure and source file that the prose may refer to.
pub fn files(lessons: &[Lesson]) -> impl Iterator<Item = (String, &'static str)> {
    lessons.iter().flat_map(|lesson| {
        lesson.files.iter().filter_map(|&(path, text)| Some((address(lesson, path)?, text)))
    })
}

/// Source is named `.txt`, so that no web host tries to run it or to have it downloaded.
pub(crate) fn address(lesson: &Lesson, path: &str) -> Option<String> {
    lesson.file(path)?;
    let ending = match Language::of(path.as_ref()) {
        Some(_) => ".txt",
        None => path.ends_with(".svg").then_some("")?,
    };
    Some(format!("lessons/{}/{path}{ending}", lesson.name))
}

pub(crate) fn of_lessons(language: AnswerLanguage) -> Language {
    language.key().parse().expect("a language of the exercises is one of the lessons")
}

pub(crate) fn folder_name(lesson: &Lesson) -> String {
    format!("{:02}-{}", lesson.number, lesson.name)
}

pub(crate) fn id(lesson: &Lesson, path: &str) -> String {
    format!("{}/{}", folder_name(lesson), file_name(path))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The first line of its README, such as `1. Recursive`.
fn title(lesson: &Lesson) -> &'static str {
    let heading = lesson.file("README.md").and_then(|text| text.lines().next());
    heading.map_or(lesson.name, |line| line.trim_start_matches(['#', ' ']))
}
