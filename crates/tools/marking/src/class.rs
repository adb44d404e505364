//! Finds the students in whatever the lecturer downloaded.
//!
//! Each file belongs to exactly one student, or is listed as passed over. Where that cannot be
//! told, this is an error that names the `--layout` to give.

mod canvas;
mod entry;
mod layout;
mod readings;
mod roll;
mod sections;
mod shape;
mod submission;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi_classroom::{Exercise, Kind};
use hanoi_text::{plural, printable};

use crate::tree::Node;
pub use layout::Layout;
use roll::Roll;
pub use submission::Submission;

pub struct Class {
    /// In order of name.
    pub(crate) submissions: Vec<Submission>,
    layouts: BTreeSet<Layout>,
    passed_over: Vec<String>,
}

impl Class {
    /// The class at `path`. The `markers` own files and folders in it are nobody's work.
    pub fn find(
        path: &Path,
        layout: Option<Layout>,
        exercises: &[Exercise],
        markers: &[PathBuf],
    ) -> Result<Class> {
        let shown = path.display();
        let top = Node::at(path, markers).with_context(|| format!("cannot read {shown}"))?;
        let Roll { found, mut submissions, passed_over, .. } = Roll::call(&top, layout, exercises)?;
        ensure!(
            !submissions.is_empty(),
            "{shown} has no hand-in, folder or answer file, so there is nothing to grade"
        );
        if let Some(layout @ Layout::Download(_)) = layout {
            let wanted = layout.describe();
            ensure!(found.contains(&layout), "{shown} is not {wanted}; leave out --layout");
        }
        tell_apart(&mut submissions, layout, &found)?;
        submissions.sort_by_cached_key(|it| (it.student.name.to_lowercase(), it.student.clone()));
        Ok(Class { submissions, layouts: found, passed_over })
    }

    /// Everything at `path` as one student's work, unless it is clearly several students'.
    pub fn of_one(
        path: &Path,
        layout: Option<Layout>,
        exercises: &[Exercise],
        markers: &[PathBuf],
    ) -> Result<Class> {
        if let Ok(class) = Class::find(path, layout, exercises, markers) {
            let count = class.submissions.iter().filter(|it| it.answers.any()).count();
            ensure!(
                count <= 1,
                "there are {count} sets of answers here, and Gradescope takes one; for a class, use --csv"
            );
        }
        Class::find(path, Some(Layout::Single), exercises, markers)
    }

    /// Fails if all the code is in another language, which is more likely the marker's slip.
    pub fn ensure_language(&self, exercises: &[Exercise]) -> Result<()> {
        let is_code = |(exercise, answer): (&Exercise, &Result<_, _>)| {
            exercise.kind != Kind::Predict && answer.is_ok()
        };
        let answers = || self.submissions.iter().map(|it| &it.answers);
        if let Some(exercise) = exercises.iter().find(|it| it.kind != Kind::Predict)
            && let Some(other) = answers().find_map(|it| it.other_language)
            && !answers().any(|it| exercises.iter().zip(&it.each).any(is_code))
        {
            let (other, ours) = (other.name(), exercise.language.name());
            bail!(
                "the answers are in {other}, and not in {ours}. Name the handout with --handout, or \
                 use --language {}",
                other.to_lowercase()
            );
        }
        Ok(())
    }

    /// The layout, the number of students, and all that was passed over.
    pub fn account(&self) -> String {
        let layouts = self.layouts.iter().map(|it| format!("{} ({})", it.name(), it.describe()));
        let layouts = layouts.collect::<Vec<_>>().join(", ");
        let mut account =
            format!("Layout: {layouts}.\nFound {}.\n", plural(self.submissions.len(), "student"));
        if !self.passed_over.is_empty() {
            account += "\nPassed over, as no student's work:\n";
            account
                .extend(self.passed_over.iter().map(|path| format!("    {}\n", printable(path))));
        }
        account
    }
}

/// Gives namesakes with no id longer names, so that each row says whose it is.
fn tell_apart(
    submissions: &mut [Submission],
    told: Option<Layout>,
    found: &BTreeSet<Layout>,
) -> Result<()> {
    let mut namesakes: BTreeMap<_, Vec<&mut Submission>> = BTreeMap::new();
    for submission in submissions {
        namesakes.entry(submission.student.clone()).or_default().push(submission);
    }
    for (student, mut same) in namesakes.into_iter().filter(|(_, same)| same.len() > 1) {
        let folder =
            |it: &Submission| it.path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        let are_apart = folder(same[0]) != folder(same[1]) && found.contains(&Layout::Sections);
        let (who, paths) =
            (student.describe(), printable(&format!("{} and {}", same[0].path, same[1].path)));
        ensure!(
            student.id.is_none(),
            "{who} is here twice, as {paths}; grade one download at a time"
        );
        ensure!(
            !are_apart || told.is_some(),
            "{paths} have one name. Use --layout sections if they are different students', or \
             --layout plain if each outer folder is one student's"
        );
        for (index, submission) in same.iter_mut().enumerate().skip(usize::from(!are_apart)) {
            let parts: Vec<&str> = submission.path.rsplit('/').take(2).collect();
            let name = if are_apart {
                format!("{}/{}", parts[1], student.name)
            } else {
                parts[0].to_owned()
            };
            let is_still_taken = name == student.name;
            submission.student.name =
                printable(&if is_still_taken { format!("{name} ({})", index + 1) } else { name });
        }
    }
    Ok(())
}
