//! Where the marks go. Each place is tried before grading, and all are written together after it.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_files::{Batch, Kept};
use serde_json::json;

use crate::gradebook::Gradebook;
use crate::marks::Marks;

#[derive(Default)]
pub struct Outputs {
    pub csv: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
    pub gradescope: Option<ResultsFile>,
    pub gradebook: Option<Gradebook>,
}

impl Outputs {
    /// Every file and folder that these read or write.
    pub fn paths(&self) -> Vec<PathBuf> {
        let export = self.gradebook.as_ref().map(|gradebook| gradebook.path.clone());
        self.files().into_iter().chain(self.feedback.clone()).chain(export).collect()
    }

    fn files(&self) -> Vec<PathBuf> {
        let results = self.gradescope.as_ref().map(|results| results.path.clone());
        let marked = self.gradebook.as_ref().map(Gradebook::marked_path);
        [self.csv.clone(), results, marked].into_iter().flatten().collect()
    }

    /// Finds a slip in a path, or a full disk, now and not after minutes of grading.
    pub fn prepare(&self) -> Result<()> {
        let real = |path: &PathBuf| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        let paths = self.paths();
        for (index, path) in paths.iter().enumerate() {
            let is_twice = paths[..index].iter().any(|other| real(other) == real(path));
            ensure!(!is_twice, "{} is named for two things; give each its own", path.display());
        }
        self.files().iter().try_for_each(|file| try_out(file))?;
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
            Batch::try_out(&folder.join("feedback"))?;
        }
        Ok(())
    }

    /// Writes them all, and returns a sentence for each older file that was kept.
    pub fn write(&self, marks: &Marks) -> Result<Vec<String>> {
        let mut batch = Batch::default();
        if let Some(path) = &self.csv {
            // Excel garbles accents unless a byte order mark tells it that they are UTF-8.
            let csv = marks.csv()?;
            let mark = if csv.is_ascii() { "" } else { "\u{feff}" };
            batch.replace(path, format!("{mark}{csv}").as_bytes())?;
        }
        if let Some(gradebook) = &self.gradebook {
            batch.replace(&gradebook.marked_path(), &gradebook.fill(marks).contents)?;
        }
        if let Some(folder) = &self.feedback {
            for file in marks.feedback_files() {
                let (name, contents) = file?;
                batch.replace(&folder.join(name), &contents)?;
            }
        }
        if let Some(results) = &self.gradescope {
            results.add_to(&mut batch, &marks.gradescope(&marks.scripts[0]))?;
        }
        let tell = |Kept { path, backup }| {
            format!("The old {} is kept as {}", path.display(), backup.display())
        };
        Ok(batch.commit()?.into_iter().map(tell).collect())
    }
}

/// Gradescope's `results.json`. Without one, a student sees only that the autograder has failed.
#[derive(Clone)]
pub struct ResultsFile {
    path: PathBuf,
    /// Whether this run made it, so that there is nothing in it to keep.
    is_ours: bool,
}

impl ResultsFile {
    /// Makes sure that there is one at once, in case we are killed.
    pub fn begin(path: PathBuf) -> Result<ResultsFile> {
        try_out(&path)?;
        let results = ResultsFile { is_ours: !path.exists(), path };
        if results.is_ours {
            results.withhold("the grader was stopped before it had finished")?;
        }
        Ok(results)
    }

    /// Says why there is no mark. The format has no way to leave out the score.
    pub fn withhold(&self, reason: &str) -> Result<()> {
        let output = not_graded(reason);
        let mut batch = Batch::default();
        self.add_to(&mut batch, &format!("{}\n", json!({ "score": 0, "output": output })))?;
        batch.commit().map(drop)
    }

    fn add_to(&self, batch: &mut Batch, json: &str) -> Result<()> {
        match self.is_ours {
            true => batch.add(&self.path, json.as_bytes()),
            false => batch.replace(&self.path, json.as_bytes()),
        }
    }
}

/// What Gradescope shows beside a score that stands for no mark.
pub fn not_graded(reason: &str) -> String {
    format!("Not graded, so this 0 is not your mark: {reason}. Tell your lecturer.")
}

fn try_out(file: &Path) -> Result<()> {
    let shown = file.display();
    ensure!(!file.is_dir(), "{shown} is a folder; name a file");
    let mut ends = hanoi_classroom::languages().into_iter().map(|it| it.extension()).chain(["zip"]);
    let is_work = ends.any(|end| file.extension().is_some_and(|it| it == end));
    ensure!(!is_work, "{shown} is named like a submission; name a file for the marks");
    Batch::try_out(file)
}
