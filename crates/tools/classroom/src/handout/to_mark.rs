//! Finds the whole of each exercise in a handout, which itself holds no marking cases.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::FILE;
use crate::{Exercise, Folder};

/// The exercises of the handout at `path`, with its points and language. `own` is the lecturer's
/// folder of exercises.
pub fn exercises_to_mark(path: &Path, own: Option<&Path>) -> Result<Vec<Exercise>> {
    let root = if path.ends_with(FILE) { path.parent().unwrap_or(path) } else { path };
    ensure!(
        root.join(FILE).is_file(),
        "{} is not a handout, as it has no {FILE}; name the folder that `hanoi assign` wrote",
        root.display()
    );
    let (contents, exercises) = super::read(root)?;
    let own = own.map(Folder::all_in).transpose()?.unwrap_or_default();
    let folders = [own, Folder::built_in()].concat();
    let complete = |set: &Exercise| {
        let is_it = |folder: &&Folder| folder.name() == set.name;
        let whole = folders.iter().find(is_it).map(|it| it.load(set.language)).transpose()?;
        // A lecturer's own may share its name with a built-in one, and format 1 need not say so.
        let is_same = |it: &Exercise| {
            !contents.own.contains(&set.name) && (contents.format > 1 || it.has_same_practice(set))
        };
        match whole.filter(|whole| whole.is_own() || is_same(whole)) {
            Some(mut whole) => {
                // Students got that starter, even if it has been improved since.
                whole.description.starter.clone_from(&set.starter);
                whole.description.points = set.points;
                Ok(whole)
            }
            None => bail!(
                "the handout's {} is not a built-in exercise; name the folder that holds it with \
                 --exercises",
                set.name
            ),
        }
    };
    exercises.iter().map(complete).collect()
}
