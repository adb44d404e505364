//! The language that the lab opens in. A browser cannot keep it, as the lab's port changes.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use hanoi_classroom::{AnswerLanguage, catalogue, languages};
use hanoi_runner::Language;

use crate::document::Document;

const FILE: &str = "language.txt";

pub struct Choice {
    language: Mutex<AnswerLanguage>,
    file: Document,
}

impl Choice {
    /// The language that was `asked` for; or else the one `needed` by what is being opened, the
    /// last one chosen, or the first that can be run.
    pub fn new(folder: &Path, asked: Option<AnswerLanguage>, needed: Option<&str>) -> Choice {
        let file = Document::inside(folder, FILE);
        let named = |key: &str| catalogue::language(key).ok();
        let language = asked
            .or_else(|| named(needed?))
            .or_else(|| named(&file.load().ok()?.text?))
            .or_else(|| languages().into_iter().find(|&it| obstacle(it).is_none()))
            .unwrap_or(languages()[0]);
        let choice = Choice { language: Mutex::new(language), file };
        asked.into_iter().for_each(|language| choice.remember(language));
        choice
    }

    pub fn language(&self) -> AnswerLanguage {
        *self.language.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn remember(&self, language: AnswerLanguage) {
        *self.language.lock().unwrap_or_else(PoisonError::into_inner) = language;
        // The lessons can be read in a folder that is read-only.
        let _ = self.file.load().and_then(|old| self.file.save(&language.key(), &old.version));
    }
}

/// As the runner knows it.
pub fn runnable(language: AnswerLanguage) -> Language {
    language.key().parse().expect("a language of the exercises can be run")
}

/// Why programs in `language` cannot run here.
pub fn obstacle(language: AnswerLanguage) -> Option<String> {
    let missing = runnable(language).toolchain().err()?;
    Some(format!("{missing}, and start `hanoi lab` in it."))
}
