//! What is shown of each lesson: its demonstration, or its short program in one language.

use hanoi_lesson::arguments::Options;
use hanoi_lesson::short::{self, Short};
use hanoi_lesson::{DEFAULT_DISKS, Lesson, Technique};
use hanoi_toolchain::Language;

#[derive(Clone, Copy)]
pub struct Showing {
    /// With none, a short program is run with no argument, as it was for its snapshot.
    pub asked_size: Option<u32>,
    pub language: Option<Language>,
}

impl Showing {
    /// Fails before anything is shown if the language's toolchain is missing.
    pub fn new(options: &Options) -> Result<Showing, String> {
        let language = options.chosen_language()?;
        language.map(Language::toolchain).transpose().map_err(|missing| missing.to_string())?;
        Ok(Showing { asked_size: options.size, language })
    }

    pub fn size(self) -> u32 {
        self.asked_size.unwrap_or(DEFAULT_DISKS)
    }

    /// `None` stands for the demonstration.
    pub fn short(self, lesson: &Lesson) -> Result<Option<Short>, String> {
        let of = |it| lesson.short(it).ok_or_else(|| short::missing(lesson.name, it));
        self.language.map(of).transpose()
    }

    pub fn question(self, lesson: &Lesson) -> String {
        match (self.language, self.asked_size) {
            (None, _) => (lesson.question)(self.size()),
            (Some(_), None) => lesson.short_question.into(),
            (Some(_), Some(size)) => format!("{} (The size is {size}.)", lesson.short_question),
        }
    }

    /// Those behind the demonstrations of `lessons`, if there are enough to compare.
    pub fn techniques_to_check(self, lessons: &[&Lesson]) -> Vec<(&'static str, Technique)> {
        let techniques: Vec<_> =
            lessons.iter().filter_map(|lesson| Some((lesson.name, lesson.technique?))).collect();
        if self.language.is_none() && techniques.len() > 1 { techniques } else { Vec::new() }
    }
}
