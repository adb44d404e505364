//! Checks a file: as a program if it is source code, and otherwise as a list.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_runner::Language;
use hanoi_text::printable;

use crate::list::check_list;
use crate::report::Report;
use crate::task::Task;
use crate::{code, source};

/// The extensions of languages that we cannot build.
const OTHER_LANGUAGES: [&str; 10] =
    ["go", "hs", "kt", "lua", "php", "pl", "rb", "scala", "swift", "ts"];
/// How much of a text is searched for source code.
const HEAD_BYTES: u64 = 16 << 10;
/// The calls in a program can be misread as moves, but not as this many.
const TOO_MANY_FOR_CALLS: u64 = 7;

pub fn check_file(path: &Path, task: &Task) -> Result<Report> {
    let check = || {
        ensure!(!path.is_dir(), "it is a folder; name the files in it");
        ensure!(
            !path.extension().is_some_and(|end| OTHER_LANGUAGES.iter().any(|code| end == *code)),
            "it is source code, in a language that cannot be built here; give the command that \
             runs it after --, as in `hanoi check -- ruby hanoi.rb`"
        );
        match Language::of(path) {
            Some(language) => source::check(path, language, task),
            None => check_text(File::open(path)?, task),
        }
    };
    check().with_context(|| format!("cannot check {}", printable(&path.to_string_lossy())))
}

/// Checks a list of moves. It may be pasted below the program that printed it.
pub fn check_text(mut input: impl Read, task: &Task) -> Result<Report> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let code = code::lines(&head);
    let is_program = code.len() >= 2 && task.options.pattern.is_none();
    let mut has_move_in_code = false;
    let checked = check_list(head.chain(input), &task.options, |step| {
        has_move_in_code |=
            is_program && step.line.is_some_and(|line| code.binary_search(&line).is_ok());
    });
    let moves = checked.as_ref().map_or(0, |checked| checked.judgement.moves);
    ensure!(
        !is_program || moves >= TOO_MANY_FOR_CALLS && !has_move_in_code,
        "it looks like a program, and holds no list of moves apart from that; to have it run, \
         save it with its language's extension, as in hanoi.py, or else give only what it prints"
    );
    let checked = checked?;
    Ok(Report { passes: task.is_met_by(&checked), ..Report::of_list(checked) })
}
