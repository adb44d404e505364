//! Finds a lesson's short program in each language, by its name.

use std::path::Path;

use crate::{Language, Lesson, listing};

/// What every short program prints when it is given no size, unless it has a snapshot of its own.
pub const SNAPSHOT: &str = "tests/snapshots/output__try.snap";

/// The language of `path`, if it is `examples/try.rs`, or is in `languages` and starts with the
/// lesson's name. Each language has its own way to spell that: `odd_even.py`, `OddEven.java`.
pub fn language_of(lesson: &str, path: &Path) -> Option<Language> {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    let is_short = path.ends_with("examples/try.rs")
        || path.parent()?.ends_with("languages")
            && letters(path.file_name()?.to_str()?).starts_with(&letters(lesson));
    Language::of(path).filter(|_| is_short)
}

/// The message for a lesson that has no short program in `language`.
pub fn missing(lesson: &str, language: Language) -> String {
    let keys = Language::WHOLE_COURSE.map(Language::key).join(", ");
    format!("the lesson {lesson} has no program in {}; choose from {keys}", language.name())
}

/// One file that shows the lesson's idea.
#[derive(Clone, Copy)]
pub struct Short {
    /// From the lesson's folder.
    pub path: &'static str,
    pub source: &'static str,
    /// Where the difference between languages is the lesson, a program has one.
    pub own_snapshot: Option<&'static str>,
}

impl Lesson {
    pub fn short(&self, language: Language) -> Option<Short> {
        let is_it = |path: &str| language_of(self.name, path.as_ref()) == Some(language);
        let &(path, source) = self.files.iter().find(|(path, _)| is_it(path))?;
        let name = path.rsplit('/').next()?;
        let own_snapshot = self.file(&format!("languages/snapshots/{name}.txt"));
        Some(Short { path, source, own_snapshot })
    }

    /// What `short` should print when it is given no size.
    pub fn snapshot_of(&self, short: Short) -> &'static str {
        listing::snapshot_body(short.own_snapshot.or(self.file(SNAPSHOT)).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_program_is_named_after_its_lesson() {
        let of = |path: &str| language_of("odd-even", path.as_ref());
        assert_eq!(of("examples/try.rs"), Some(Language::Rust));
        assert_eq!(of("languages/odd_even.py"), Some(Language::Python));
        assert_eq!(of("crates/08-odd-even/languages/OddEvenMoves.java"), Some(Language::Java));
        for other in ["languages/pairs.cpp", "languages/OddEven.class", "src/odd_even.rs"] {
            assert_eq!(of(other), None);
        }
    }
}
