//! Fills in one column of a Canvas gradebook or a Moodle worksheet, in a copy that is ready to import.

mod export;
mod matching;
mod table;

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_files::read_at_most;
use hanoi_text::{plural, printable};

use crate::class::Class;
use crate::marks::{Marks, Script};
use crate::student::{Student, System};
use export::{Export, number};

const LARGEST: usize = 20 << 20;

pub struct Gradebook {
    pub(crate) path: PathBuf,
    export: Export,
}

/// The copy with the marks in it.
pub struct Filled {
    pub contents: Vec<u8>,
    /// What the lecturer should know before importing it.
    pub report: String,
}

/// The lists in a report, in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Remark {
    NoSubmission,
    NoRow,
    Several,
    NotGraded,
    Excused,
    Replaced,
    Zero,
}

impl Gradebook {
    /// Reads an export. `column` is the heading of the one for the marks.
    pub fn open(path: &Path, column: Option<&str>) -> Result<Gradebook> {
        let read = || Export::read(&read_at_most(File::open(path)?, LARGEST)?, column);
        let export = read().with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Gradebook { path: path.to_owned(), export })
    }

    /// Fails if nobody in `class` has a row, which is found out before any grading.
    pub fn ensure_it_is_for(&self, class: &Class) -> Result<()> {
        let students: Vec<&Student> = class.submissions.iter().map(|it| &it.student).collect();
        ensure!(
            matching::rows_of(&students, &self.export).iter().any(|rows| !rows.is_empty()),
            "{} has no row for {}{}; export it from the same course and assignment as the download",
            self.path.display(),
            students[0].describe(),
            if students.len() > 1 { " or anybody else" } else { "" }
        );
        Ok(())
    }

    pub(crate) fn marked_path(&self) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push("-marked.csv");
        self.path.with_file_name(name)
    }

    pub fn fill(&self, marks: &Marks) -> Filled {
        let Export { table, system, header, column, people, .. } = &self.export;
        let mut remarks: BTreeMap<Remark, Vec<String>> = BTreeMap::new();
        let mut remark = |remark, text| remarks.entry(remark).or_default().push(text);

        let students: Vec<&Student> =
            marks.scripts.iter().map(|it| &it.submission.student).collect();
        let mut scripts: Vec<Vec<&Script>> = people.iter().map(|_| Vec::new()).collect();
        for (script, rows) in marks.scripts.iter().zip(matching::rows_of(&students, &self.export)) {
            if rows.is_empty() {
                let total = script.total().map_or("not graded".into(), |it| it.to_string());
                remark(Remark::NoRow, format!("{}: {total}", script.submission.student.describe()));
            }
            rows.into_iter().for_each(|at| scripts[at].push(script));
        }
        let mut changes = Vec::new();
        for (person, scripts) in people.iter().zip(scripts) {
            let who = format!("{} ({})", person.name, person.id);
            let cell = table.rows[person.row].cell(*column);
            match (&scripts[..], number(cell)) {
                // With one late hand-in, the rest of the class is no news.
                ([], old) if old.is_some() && marks.scripts.len() == 1 => {}
                ([], _) => remark(Remark::NoSubmission, who),
                ([_, _, ..], _) => remark(Remark::Several, who),
                ([_], None) if !["", "-"].contains(&cell) => {
                    remark(Remark::Excused, format!("{who}: {}", printable(cell)))
                }
                ([script], old) => {
                    let Some(total) = script.total() else {
                        remark(Remark::NotGraded, who);
                        continue;
                    };
                    if old == Some(total) {
                        continue;
                    }
                    old.into_iter().for_each(|old| {
                        remark(Remark::Replaced, format!("{who}: {old} is now {total}"))
                    });
                    if total == 0.0 && *system == System::Moodle {
                        remark(Remark::Zero, who);
                    }
                    changes.push((person.row, self.spell(total)));
                }
            }
        }
        let contents = table.with_changes(*header, *column, &changes);
        Filled { contents, report: self.report(marks, changes.len(), remarks) }
    }

    /// Points with the file's own decimal sign, so that Excel does not take them for a date.
    fn spell(&self, points: f64) -> String {
        let maximum = self.export.maximum.as_deref().unwrap_or_default();
        let sign = maximum.rmatches(['.', ',']).next().unwrap_or(".");
        points.to_string().replace('.', sign)
    }

    fn report(
        &self,
        marks: &Marks,
        changed: usize,
        remarks: BTreeMap<Remark, Vec<String>>,
    ) -> String {
        let (heading, ours) = (self.export.heading(), marks.maximum());
        let (path, changed) = (self.marked_path(), plural(changed, "cell"));
        let mut report =
            format!("Wrote {}, with {changed} changed in \"{heading}\".\n", path.display());
        let theirs = self.export.maximum.as_deref().and_then(number);
        if let Some(theirs) = theirs.filter(|theirs| (theirs - ours).abs() > 0.005) {
            report += &format!(
                "\nWarning: the exercises' points add up to {ours}, but the column's maximum is {theirs}.\n\
                 The marks are not scaled. Change the maximum, or set points with --only NAME=POINTS.\n"
            );
        }
        if self.export.system == System::Canvas && self.export.table.separator == b'\t' {
            report += "\nWarning: its columns are separated by tabs, which Canvas does not import.\n\
                       Open it in a spreadsheet, and save it as CSV.\n";
        }
        for (remark, names) in remarks {
            report += &format!("\n{}:\n", remark.title());
            report.extend(names.iter().map(|name| format!("    {name}\n")));
        }
        report
    }
}

impl Remark {
    fn title(&self) -> &'static str {
        match self {
            Remark::NoSubmission => "No submission, so left as it was",
            Remark::NoRow => "Not in the gradebook, so enter these marks by hand",
            Remark::Several => "More than one submission, so left as it was",
            Remark::NotGraded => "An answer could not be graded, so left as it was",
            Remark::Excused => "Excused or not assigned, so left as it was",
            Remark::Replaced => "An earlier mark is replaced",
            Remark::Zero => "Moodle may take a 0 as no change, so check these after the import",
        }
    }
}
