//! Checking lists that are already written.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hanoi_notation::{Checked, Options, printable};
use hanoi_text::{table, with_commas, wrap};

use super::report::{Report, to_json};
use crate::print::{exit_code, say, tell};

const STANDARD_INPUT: &str = "-";
/// A list saved under one of these is far more likely to be the program itself.
const SOURCE_CODE: [&str; 12] =
    ["c", "cc", "cpp", "cs", "go", "hs", "java", "js", "py", "rb", "rs", "ts"];

pub fn check(files: &[PathBuf], options: &Options, report: Report) -> Result<ExitCode> {
    let path = match files {
        [] => Path::new(STANDARD_INPUT),
        [only] => only,
        _ => return check_several(files, options, report),
    };
    let checked = read(path, options)?;
    if report.as_json {
        tell(&checked.reading.describe(&checked.judgement));
        say(&to_json(&checked).to_string())?;
    } else {
        say(&wrap(&checked.explain()))?;
    }
    Ok(exit_code(report.passes(&checked)))
}

fn read(path: &Path, options: &Options) -> Result<Checked> {
    if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(&format!("Type or paste the moves, then press {end}."));
        }
        let checked = hanoi_notation::check(io::stdin().lock(), options, |_| {});
        return checked.context("cannot check standard input");
    }
    let read_file = || {
        ensure!(!path.is_dir(), "it is a folder; name the files in it");
        ensure!(
            !path.extension().is_some_and(|end| SOURCE_CODE.iter().any(|code| end == *code)),
            "it is source code, not a list of moves; give the command that runs it after --, \
             as in `hanoi check -- python3 hanoi.py`"
        );
        Ok(hanoi_notation::check(File::open(path)?, options, |_| {})?)
    };
    read_file().with_context(|| format!("cannot check {}", printable(&path.to_string_lossy())))
}

/// A file that cannot be read does not stop the rest.
fn check_several(files: &[PathBuf], options: &Options, report: Report) -> Result<ExitCode> {
    let is_inferred = options.disks.is_none() && options.start.is_none();
    let disks = if is_inferred { "Disks (inferred)" } else { "Disks" };
    let headings = ["File", "Verdict", disks, "Moves", "Pegs", "Skipped lines", "First error"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    let (mut sizes, mut all_pass, mut all_read) = (BTreeSet::new(), true, true);
    for path in files {
        let name = path.to_string_lossy().into_owned();
        match read(path, options) {
            Ok(checked) => {
                sizes.insert(checked.judgement.disks());
                all_pass &= report.passes(&checked);
                if report.as_json {
                    let mut object = to_json(&checked);
                    object["file"] = name.clone().into();
                    say(&object.to_string())?;
                }
                rows.push(row(name, &checked));
            }
            Err(error) => {
                tell(&format!("error: {error:#}"));
                all_read = false;
                rows.push(vec![name, "not read".into()]);
            }
        }
    }
    if !report.as_json {
        say(&table(&rows))?;
    }
    if sizes.len() > 1 {
        let sizes: Vec<String> = sizes.iter().map(u32::to_string).collect();
        tell(&format!(
            "warning: the lists differ in their number of disks ({}). A list that is cut short \
             can be right for a smaller tower, so give --disks.",
            sizes.join(", ")
        ));
    }
    Ok(if all_read { exit_code(all_pass) } else { ExitCode::from(2) })
}

fn row(name: String, Checked { reading, judgement }: &Checked) -> Vec<String> {
    vec![
        name,
        judgement.verdict.name().into(),
        with_commas(judgement.disks()),
        with_commas(judgement.moves),
        reading.pegs().join(", "),
        with_commas(reading.skipped_lines()),
        judgement.first_error.map(|_| judgement.summary(reading.pegs())).unwrap_or_default(),
    ]
}
