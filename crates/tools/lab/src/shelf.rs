//! The programs that can be edited. A request can name one of these, and never a path.

use std::path::Path;

use anyhow::{Context, Result};
use hanoi_course::LESSONS;
use hanoi_languages::Program;
use hanoi_lesson::Lesson;

use crate::document::Document;

/// The path and the text of `try.rs`, and then of any Python.
pub fn starters(lesson: &Lesson) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = |ending| lesson.files.iter().filter(move |(path, _)| path.ends_with(ending));
    files("/try.rs").chain(files(".py")).copied()
}

pub fn folder_name(lesson: &Lesson) -> String {
    format!("{:02}-{}", lesson.number, lesson.name)
}

/// How the page asks for a starter. It is also its place in the lab's folder: `01-recursive/try.rs`.
pub fn id(lesson: &Lesson, path: &str) -> String {
    format!("{}/{}", folder_name(lesson), path.rsplit('/').next().unwrap_or(path))
}

/// Each program with its id. The user's own comes first, and its id is its name.
pub struct Shelf(Vec<(String, Document)>);

impl Shelf {
    pub fn new(folder: &Path, own: Option<&Path>) -> Result<Shelf> {
        let mut documents = Vec::new();
        if let Some(path) = own {
            let document = Document { path: Program::open(path)?.path, starter: None };
            documents.push((document.name(), document));
        }
        for lesson in LESSONS {
            for (path, text) in starters(lesson) {
                let id = id(lesson, path);
                let document = Document { path: folder.join(&id), starter: Some(text) };
                documents.push((id, document));
            }
        }
        Ok(Shelf(documents))
    }

    /// The programs to offer beside a lesson.
    pub fn beside(&self, lesson: &Lesson) -> impl Iterator<Item = &(String, Document)> {
        let folder = id(lesson, "");
        self.0.iter().filter(move |(id, it)| it.starter.is_none() || id.starts_with(&folder))
    }

    pub fn get(&self, wanted: &str) -> Result<&Document> {
        let found = self.0.iter().find(|(id, _)| id == wanted);
        Ok(&found.context("the lab has no such file")?.1)
    }
}
