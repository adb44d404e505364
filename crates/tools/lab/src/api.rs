//! What the page can ask for, once it has shown the token. `page/api.js` is the other side.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Error, Result};
use hanoi_course::LESSONS;
use hanoi_lesson::{Language, Lesson};
use hanoi_runner::Caps;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::document::Document;
use crate::prose;
use crate::runs::Runs;
use crate::shelf::Shelf;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Question {
    Lesson { name: String },
    Run { file: String, text: String, input: String },
    Stop,
    File { file: String, change: Change },
}

#[derive(Deserialize)]
#[serde(tag = "how", rename_all = "kebab-case")]
pub enum Change {
    Read,
    /// Refused if the file is not at this version.
    Save {
        text: String,
        version: String,
    },
    /// The two ends of a conflict. Each makes a backup of the text that loses.
    KeepMine {
        text: String,
    },
    KeepTheirs {
        text: String,
    },
    Reset,
}

pub struct Api {
    shelf: Shelf,
    runs: Runs,
    /// Held from the reading of a file to its writing.
    editing: Mutex<()>,
}

impl Api {
    pub fn new(shelf: Shelf, caps: Caps) -> Api {
        Api { shelf, runs: Runs::new(caps), editing: Mutex::new(()) }
    }

    pub fn answer(&self, question: Question) -> Result<Value> {
        match question {
            Question::Lesson { name } => {
                Ok(self.lesson(hanoi_course::find(&name).map_err(Error::msg)?))
            }
            Question::Run { file, text, input } => {
                Ok(json!(self.runs.run(self.shelf.get(&file)?, text, input)?))
            }
            Question::Stop => {
                self.runs.stop();
                Ok(json!({}))
            }
            Question::File { file, change } => {
                let _editing = self.editing.lock().unwrap_or_else(PoisonError::into_inner);
                apply(self.shelf.get(&file)?, change)
            }
        }
    }

    fn lesson(&self, lesson: &Lesson) -> Value {
        let entry = |lesson: &Lesson| json!({ "name": lesson.name, "title": title(lesson) });
        let files = self.shelf.beside(lesson).map(|(id, document)| {
            let (name, path) = (document.name(), document.path.to_string_lossy());
            json!({ "id": id, "name": name, "path": path, "isOwn": document.starter.is_none() })
        });
        json!({
            "name": lesson.name,
            "html": {
                "rust": prose::render(lesson, Language::Rust),
                "python": prose::render(lesson, Language::Python),
            },
            "files": files.collect::<Vec<_>>(),
            "course": LESSONS.iter().map(entry).collect::<Vec<_>>(),
        })
    }
}

/// The first line of its README, such as `1. Recursive`.
fn title(lesson: &Lesson) -> &str {
    let heading = lesson.file("README.md").and_then(|text| text.lines().next());
    heading.map_or(lesson.name, |line| line.trim_start_matches(['#', ' ']))
}

/// Answers with the file as it is afterwards, or with a conflict.
fn apply(document: &Document, change: Change) -> Result<Value> {
    let backup: Option<PathBuf> = match change {
        Change::Read => None,
        Change::Save { text, version } => {
            let saved = document.save(&text, &version)?;
            return Ok(json!({ "version": saved }));
        }
        Change::KeepMine { text } => document.replace(&text)?,
        Change::KeepTheirs { text } => Some(document.back_up(text.as_bytes())?),
        Change::Reset => document.replace(document.starter.context("this file has no starter")?)?,
    };
    let contents = document.read()?;
    let backup = backup.as_deref().map(|path| path.to_string_lossy());
    Ok(json!({ "text": contents.text, "version": contents.version, "backup": backup }))
}
