//! The flags that choose exercises, for `assign` and `grade`.

use std::path::PathBuf;

use anyhow::{Error, Result};
use hanoi_classroom::{AnswerLanguage, Exercise, catalogue};
use hanoi_runner::Language;

#[derive(clap::Args)]
pub struct Choice {
    /// The exercises of these lessons, in this order, such as 0,17,1
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', value_parser = lesson)]
    pub lessons: Vec<u32>,
    /// Only these exercises, beside those of any --lessons. NAME=POINTS gives one a weight
    #[arg(long, value_name = "NAMES")]
    pub only: Vec<String>,
    /// rust, python or java [default: rust; for `assign`, HANOI_LANGUAGE if it is set]
    #[arg(long, value_name = "LANGUAGE", value_parser = catalogue::language)]
    pub language: Option<AnswerLanguage>,
    /// A folder of your own exercises; --only can add built-in ones to them
    #[arg(long, value_name = "DIR")]
    pub exercises: Option<PathBuf>,
}

impl Choice {
    pub fn exercises(&self) -> Result<Vec<Exercise>> {
        let (only, lessons, own) =
            (self.only.clone(), self.lessons.clone(), self.exercises.clone());
        catalogue::Choice { only, lessons, own, language: self.language }.exercises()
    }
}

/// The language that was asked for, or else the one in `HANOI_LANGUAGE`. A mark must not depend on
/// the environment, so `grade` does not use this.
pub fn or_preferred(asked: Option<AnswerLanguage>) -> Result<Option<AnswerLanguage>> {
    if asked.is_some() {
        return Ok(asked);
    }
    let preferred = Language::preferred().map_err(Error::msg)?;
    let language = preferred.map(|language| catalogue::language(language.key())).transpose();
    language.map_err(|why| Error::msg(format!("in HANOI_LANGUAGE: {why}, with --language")))
}

fn lesson(typed: &str) -> Result<u32, String> {
    let advice = "give numbers with commas between them, as in --lessons 0,1,3";
    typed.trim().parse().map_err(|_| format!("{typed:?} is not a lesson's number; {advice}"))
}
