//! `handout.json`: all that is needed of a handout. Its other files are copies, for people.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::manifest::language_named;
use crate::{AnswerLanguage, Description, Exercise};

pub const FILE: &str = "handout.json";
const FORMAT: u64 = 3;

#[derive(Deserialize, Serialize)]
pub struct Contents {
    pub format: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    exercises: Vec<Description>,
    /// The names of the exercises that are the lecturer's own. Format 1 need not have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own: Vec<String>,
}

impl Contents {
    pub fn write(exercises: &[Exercise], title: Option<&str>) -> Result<String> {
        let contents = Contents {
            format: FORMAT,
            title: title.map(str::to_owned),
            exercises: exercises.iter().map(|it| it.description.clone()).collect(),
            own: exercises.iter().filter(|it| it.is_own()).map(|it| it.name.clone()).collect(),
        };
        Ok(serde_json::to_string_pretty(&contents)? + "\n")
    }

    /// Reads any format up to ours. `name` is what to call the file in an error.
    pub fn read(
        json: &str,
        name: &str,
        languages: &[AnswerLanguage],
    ) -> Result<(Contents, Vec<Exercise>)> {
        ensure!(
            format_of(json).is_none_or(|format| format <= FORMAT),
            "this handout was made by a newer hanoi; install the version that your lecturer uses"
        );
        let damaged = || format!("{name} is damaged; copy it again from the original handout");
        let mut contents: Contents = serde_json::from_str(json).with_context(damaged)?;
        ensure!(!contents.exercises.is_empty(), "{}: it has no exercises", damaged());
        let exercise = |description: Description| {
            let key = hanoi_text::excerpt(&description.language);
            let language = language_named(&key, languages)
                .with_context(|| format!("this handout is in {key}, which cannot be run here"))?;
            ensure!(!description.has_unstated(), "{}: a case has no `expect`", damaged());
            Exercise::new(description, language).with_context(damaged)
        };
        let exercises = contents.exercises.drain(..).map(exercise).collect::<Result<_>>()?;
        Ok((contents, exercises))
    }
}

/// The version that a handout or a hand-in states. Every version states it the same way.
pub fn format_of(json: &str) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(json).ok()?["format"].as_u64()
}
