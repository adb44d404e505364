//! Compiles and runs the programs in the lessons' `languages/` folders, and checks what they print.

mod check;
mod programs;

use std::{env, io};

use anyhow::{Result, ensure};
use hanoi_lesson::Output;
use hanoi_runner::{Language, MissingToolchain};
use hanoi_text::plural;

use programs::{PROGRAMS, Program};

/// Ordered so that a cell with several programs shows the worst of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Passed,
    Skipped,
    Failed,
}

/// The lessons themselves are in Rust.
const OTHERS: &[Language] = Language::ALL.split_at(1).1;

type Results = [(&'static Program, Outcome)];

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`languages` takes no arguments");
    let missing: Vec<Language> =
        OTHERS.iter().copied().filter(|language| language.toolchain().is_err()).collect();
    let outcome = |program: &Program| {
        if missing.contains(&program.language()) {
            return Outcome::Skipped;
        }
        eprintln!("checking {program}");
        match check::check(program) {
            Ok(()) => Outcome::Passed,
            Err(error) => {
                eprintln!("FAILED {program}: {error:#}");
                Outcome::Failed
            }
        }
    };
    let results: Vec<_> = PROGRAMS.iter().map(|program| (program, outcome(program))).collect();

    let is_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
    let verdict = verdict(&results, is_ci);
    let report = report(&results, &missing);
    // A failure goes to standard error whole, where a closed pipe cannot turn it into success.
    match verdict {
        Ok(()) => Output::write_to(io::stdout(), |out| write!(out, "{report}")),
        Err(_) => eprint!("{report}"),
    }
    verdict
}

fn count(results: &Results, wanted: Outcome) -> usize {
    results.iter().filter(|(_, outcome)| *outcome == wanted).count()
}

fn verdict(results: &Results, is_ci: bool) -> Result<()> {
    let failed = count(results, Outcome::Failed);
    ensure!(failed == 0, "{} failed; the reasons are above", plural(failed, "program"));
    let is_complete = count(results, Outcome::Skipped) == 0;
    ensure!(is_complete || !is_ci, "CI is set, so every toolchain has to be installed");
    Ok(())
}

fn report(results: &Results, missing: &[Language]) -> String {
    let row = |label: &str, cell: &dyn Fn(Language) -> &'static str| {
        let cells: String =
            OTHERS.iter().map(|&language| format!("{:<12}", cell(language))).collect();
        format!("{label:<23}{}\n", cells.trim_end())
    };
    let mut text = row("lesson", &Language::name);
    for lesson in results.chunk_by(|(a, _), (b, _)| a.lesson == b.lesson) {
        text += &row(lesson[0].0.lesson, &|language| cell(lesson, language));
    }
    text += "\n";
    for &language in missing {
        text += &format!("Skipped: {}.\n", MissingToolchain(language));
    }
    let [passed, failed, skipped] =
        [Outcome::Passed, Outcome::Failed, Outcome::Skipped].map(|outcome| count(results, outcome));
    text + &format!("{passed} passed, {failed} failed, {skipped} skipped\n")
}

fn cell(lesson: &Results, language: Language) -> &'static str {
    let programs = lesson.iter().filter(|(program, _)| program.language() == language);
    match programs.map(|&(_, outcome)| outcome).max() {
        None => "-",
        Some(Outcome::Passed) => "ok",
        Some(Outcome::Skipped) => "skipped",
        Some(Outcome::Failed) => "FAILED",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results_with(file: &str, outcome: Outcome) -> Vec<(&'static Program, Outcome)> {
        let of = |program: &Program| if program.file == file { outcome } else { Outcome::Passed };
        PROGRAMS.iter().map(|program| (program, of(program))).collect()
    }

    #[test]
    fn one_failure_shows_in_its_cell_and_fails_the_task() {
        let results = results_with("undefined.c", Outcome::Failed);
        let report = report(&results, &[]);
        let row = report.lines().find(|row| row.starts_with("05-overflow")).unwrap();
        let cells: Vec<&str> = row.split_whitespace().skip(1).collect();
        assert_eq!(cells, ["ok", "ok", "ok", "FAILED", "ok", "ok"]);
        assert!(verdict(&results, false).is_err());
    }

    #[test]
    fn a_missing_toolchain_is_named_and_fails_only_in_ci() {
        let results = results_with("Recursive.cs", Outcome::Skipped);
        assert!(report(&results, &[Language::CSharp]).contains("Skipped: C# needs `dotnet` 10"));
        assert!(verdict(&results, false).is_ok());
        assert!(verdict(&results, true).is_err());
    }
}
