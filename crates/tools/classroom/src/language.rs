//! The languages in which exercises are set.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Rust,
    Python,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Rust, Language::Python];

    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "Rust",
            Language::Python => "Python",
        }
    }

    /// Its name in flags and files.
    pub fn key(self) -> String {
        self.name().to_lowercase()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Python => "py",
        }
    }

    pub fn other(self) -> Language {
        match self {
            Language::Rust => Language::Python,
            Language::Python => Language::Rust,
        }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(typed: &str) -> Result<Language, String> {
        let lower = typed.trim().to_lowercase();
        let is_it =
            |it: &Language| lower.trim_end_matches('3') == it.key() || lower == it.extension();
        let found = Language::ALL.into_iter().find(is_it);
        found.ok_or_else(|| format!("there are no exercises in {typed:?}; choose rust or python"))
    }
}
