//! Where the marks go.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_classroom::files;
use hanoi_marking::marks::Marks;

#[derive(clap::Args)]
pub struct Outputs {
    /// Write the marks to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a file of feedback for each student in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write one student's marks as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
}

impl Outputs {
    pub fn paths(&self) -> Vec<&Path> {
        [&self.csv, &self.feedback, &self.gradescope]
            .into_iter()
            .flatten()
            .map(|it| &**it)
            .collect()
    }

    /// Finds a slip in a path now, and not after minutes of grading.
    pub fn prepare(&self) -> Result<()> {
        for file in [&self.csv, &self.gradescope].into_iter().flatten() {
            ensure!(!file.is_dir(), "{} is a folder; name a file", file.display());
            let is_work = file.extension().is_some_and(|end| end == "zip" || end == "rs");
            ensure!(
                !is_work,
                "{} is named like a submission; name a file for the marks",
                file.display()
            );
        }
        let parents = [&self.csv, &self.gradescope].map(|file| file.as_ref()?.parent());
        for folder in parents.into_iter().chain([self.feedback.as_deref()]).flatten() {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        Ok(())
    }

    pub fn write(&self, marks: &Marks) -> Result<()> {
        let csv = marks.csv()?;
        if let Some(path) = &self.csv {
            // Excel garbles accents unless a byte order mark tells it that they are UTF-8.
            save(path, &format!("{}{csv}", if csv.is_ascii() { "" } else { "\u{feff}" }))?;
        }
        if let Some(path) = &self.gradescope {
            save(path, &marks.gradescope(&marks.scripts[0]))?;
        }
        if let Some(folder) = &self.feedback {
            for (script, name) in marks.scripts.iter().zip(marks.feedback_file_names()) {
                save(&folder.join(name), &marks.feedback(script))?;
            }
        }
        let summary = match &marks.scripts[..] {
            [script] => marks.feedback(script),
            _ => marks.tally(),
        };
        if self.csv.is_none() && self.gradescope.is_none() {
            io::stdout().write_all(csv.as_bytes())?;
            write!(io::stderr(), "\n{summary}")?;
        } else {
            io::stdout().write_all(summary.as_bytes())?;
        }
        Ok(())
    }
}

/// Writes a file. What it held may have been edited by hand, so that is kept beside it.
pub fn save(path: &Path, contents: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    if let Some(backup) = files::replace(path, contents.as_bytes(), folder)? {
        // Whether anybody hears this must not stop the remaining files from being written.
        let _ =
            writeln!(io::stderr(), "The old {} is kept as {}", path.display(), backup.display());
    }
    Ok(())
}
