//! Downloads in, marks out. A prediction needs no compiler, so these tests use one.

mod classes;
mod gradebooks;
mod layouts;
mod uploads;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::LazyLock;

use hanoi_classroom::{CAPS, Exercise, Judge, catalogue};
use hanoi_marking::{Class, Grader, Layout, Marks};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const FILE: &str = "predict-counts.txt";
const ANSWER: &str = "answers/predict-counts.txt";
const RIGHT: &[u8] = b"moves: 63\ncalls: 63\ndepth: 6\n";
const WRONG: &[u8] = b"moves: 64\ncalls: 63\ndepth: 6\n";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn hand_in(answer: &[u8]) -> Vec<u8> {
    zip(&[("hand-in.json", br#"{"format": 1}"#), (ANSWER, answer)])
}

fn document() -> Vec<u8> {
    zip(&[("[Content_Types].xml", b"<Types/>"), ("word/document.xml", b"<p/>")])
}

fn exercises(only: &str) -> Vec<Exercise> {
    catalogue::Choice { only: vec![only.into()], ..Default::default() }.exercises().unwrap()
}

/// Files in a new folder called `top`.
struct Download(TempDir);

impl Download {
    fn of(files: Files) -> Download {
        let download = Download(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, contents)| download.write(name, contents));
        download
    }

    fn write(&self, name: impl AsRef<Path>, contents: &[u8]) {
        let file = self.0.path().join("top").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    /// Grades what is at `path` in the folder, or says why it was refused.
    fn grade<T>(
        &self,
        path: &str,
        layout: Option<Layout>,
        view: impl Fn(&Class, &Marks) -> T,
    ) -> Result<T, String> {
        static EXERCISES: LazyLock<Vec<Exercise>> = LazyLock::new(|| exercises("predict-counts"));
        self.grade_for(&EXERCISES, path, layout, view)
    }

    fn grade_for<T>(
        &self,
        exercises: &[Exercise],
        path: &str,
        layout: Option<Layout>,
        view: impl Fn(&Class, &Marks) -> T,
    ) -> Result<T, String> {
        let path = self.0.path().join("top").join(path);
        let class =
            Class::find(&path, layout, exercises, &[]).map_err(|error| format!("{error:#}"))?;
        let grader =
            Grader { exercises, judge: &Judge::new(CAPS), is_partial: false, is_serial: true };
        Ok(view(&class, &grader.grade(&class, &|_| (), &|| false).unwrap()))
    }

    /// The CSV, without its header.
    fn rows(&self, path: &str, layout: Option<Layout>) -> Result<Vec<String>, String> {
        self.grade(path, layout, |_, marks| {
            marks.csv().unwrap().lines().skip(1).map(String::from).collect()
        })
    }

    fn feedback_files(&self, path: &str) -> Vec<(String, Vec<u8>)> {
        self.grade(path, None, |_, marks| marks.feedback_files().map(Result::unwrap).collect())
            .unwrap()
    }
}

fn rows(files: Files, path: &str) -> Vec<String> {
    Download::of(files).rows(path, None).unwrap()
}

#[track_caller]
fn assert_says(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "{words:?} is not in:\n{}", text.as_ref());
}
