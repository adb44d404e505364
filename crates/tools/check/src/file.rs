//! Checks a list that is already written.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_text::printable;

use crate::list::check_list;
use crate::report::Report;
use crate::task::Task;

/// A list saved under one of these is far more likely to be the program itself.
const SOURCE_CODE: [&str; 12] =
    ["c", "cc", "cpp", "cs", "go", "hs", "java", "js", "py", "rb", "rs", "ts"];

pub fn check_file(path: &Path, task: &Task) -> Result<Report> {
    let check = || {
        ensure!(!path.is_dir(), "it is a folder; name the files in it");
        ensure!(
            !path.extension().is_some_and(|end| SOURCE_CODE.iter().any(|code| end == *code)),
            "it is source code, not a list of moves; give the command that runs it after --, \
             as in `hanoi check -- python3 hanoi.py`"
        );
        check_text(File::open(path)?, task)
    };
    check().with_context(|| format!("cannot check {}", printable(&path.to_string_lossy())))
}

pub fn check_text(input: impl Read, task: &Task) -> Result<Report> {
    let checked = check_list(input, &task.options, |_| {})?;
    let passes = task.is_met_by(&checked);
    Ok(Report::of(checked, passes))
}
