//! An exercise's known wrong answers: edits of its solution, and whole files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{Exercise, Folder, Kind};

const EDITS: &str = "wrong.toml";

/// One wrong answer in one language.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of [old, new] pairs, or the whole text of an answer")]
enum Change {
    Edits(Vec<(String, String)>),
    Whole(String),
}

pub struct Wrong {
    pub name: String,
    /// Where it is written, for an error.
    pub place: String,
    pub answer: String,
}

/// Those in the exercise's language that are in `path`, in the order of their names.
pub fn answers(exercise: &Exercise, path: &Path) -> Result<Vec<Wrong>> {
    let folder = Folder::Own(path.to_owned());
    let mut all = Vec::new();
    for entry in fs::read_dir(path.join("wrong")).into_iter().flatten() {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(&format!(".{}", exercise.extension())) {
            let place = format!("wrong/{file}");
            all.push(Wrong { name: name.into(), answer: folder.read(&place)?, place });
        }
    }
    if folder.has(EDITS) {
        let table: BTreeMap<String, BTreeMap<String, Change>> =
            toml::from_str(&folder.read(EDITS)?).context(EDITS)?;
        let key =
            if exercise.kind == Kind::Predict { "text".into() } else { exercise.language.key() };
        for (name, changes) in table {
            let place = format!("[{name}] in {EDITS}");
            let answer = changes.get(&key).map(|it| it.applied_to(&exercise.solution)).transpose();
            all.extend(answer.context(place.clone())?.map(|answer| Wrong { name, place, answer }));
        }
    }
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(all)
}

impl Change {
    fn applied_to(&self, solution: &str) -> Result<String> {
        match self {
            Change::Whole(answer) => Ok(answer.clone()),
            Change::Edits(edits) => {
                edits.iter().try_fold(solution.to_owned(), |text, (old, new)| {
                    let count = text.matches(old).count();
                    ensure!(
                        count == 1,
                        "{old:?} must be in the solution once, and not {count} times"
                    );
                    Ok(text.replace(old, new))
                })
            }
        }
    }
}
