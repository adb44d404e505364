//! The ways in which a class's work can be laid out.

use std::str::FromStr;

use hanoi_text::{did_you_mean, slug};

use crate::student::System::{self, Canvas, Moodle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// A folder or zip for each part of the class.
    Sections,
    Download(System),
    /// A folder or hand-in for each student.
    Plain,
    /// All of it is one student's.
    Single,
}

impl Layout {
    const ALL: [Layout; 5] =
        [Self::Download(Canvas), Self::Download(Moodle), Self::Plain, Self::Sections, Self::Single];

    /// What `--layout` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Layout::Sections => "sections",
            Layout::Download(Canvas) => "canvas",
            Layout::Download(Moodle) => "moodle",
            Layout::Plain => "plain",
            Layout::Single => "single",
        }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Layout::Sections => "a folder or zip for each section",
            Layout::Download(Canvas) => "a download from Canvas",
            Layout::Download(Moodle) => "a download from Moodle",
            Layout::Plain => "a folder or file for each student",
            Layout::Single => "one student's work",
        }
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(typed: &str) -> Result<Layout, String> {
        let name = slug(typed);
        Layout::ALL.into_iter().find(|layout| layout.name() == name).ok_or_else(|| {
            format!(
                "there is no layout {typed:?}; {}",
                did_you_mean(&name, &Layout::ALL.map(Layout::name))
            )
        })
    }
}
