//! The languages in which exercises are set.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerLanguage {
    #[default]
    Rust,
    Python,
}

impl AnswerLanguage {
    pub const ALL: [AnswerLanguage; 2] = [AnswerLanguage::Rust, AnswerLanguage::Python];

    pub fn name(self) -> &'static str {
        match self {
            AnswerLanguage::Rust => "Rust",
            AnswerLanguage::Python => "Python",
        }
    }

    /// Its name in flags and files.
    pub fn key(self) -> String {
        self.name().to_lowercase()
    }

    pub fn extension(self) -> &'static str {
        match self {
            AnswerLanguage::Rust => "rs",
            AnswerLanguage::Python => "py",
        }
    }

    pub fn other(self) -> AnswerLanguage {
        match self {
            AnswerLanguage::Rust => AnswerLanguage::Python,
            AnswerLanguage::Python => AnswerLanguage::Rust,
        }
    }
}

impl FromStr for AnswerLanguage {
    type Err = String;

    fn from_str(typed: &str) -> Result<AnswerLanguage, String> {
        let lower = typed.trim().to_lowercase();
        let is_it = |it: &AnswerLanguage| {
            lower.trim_end_matches('3') == it.key() || lower == it.extension()
        };
        let found = AnswerLanguage::ALL.into_iter().find(is_it);
        found.ok_or_else(|| format!("there are no exercises in {typed:?}; choose rust or python"))
    }
}
