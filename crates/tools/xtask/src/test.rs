//! Runs the tests, with the lessons' snapshots first.
//!
//! One swapped argument fails a dozen tests, in that lesson and in those that call it. The first
//! difference in the earliest lesson says it all, so nothing is printed around it.

use std::io::{self, IsTerminal};
use std::process::{self, Stdio};

use anyhow::Result;

use crate::workspace;

pub fn run(args: &[String]) -> Result<()> {
    for lesson in workspace::lessons()? {
        let package = format!("hanoi-{}", lesson.name);
        if args.is_empty() || matches!(args, [_, named] if *named == package) {
            stop_at_a_difference(&package)?;
        }
    }
    let mut cargo = workspace::cargo();
    let status = cargo.args(["test", "--quiet", "--no-fail-fast"]).args(args).status()?;
    process::exit(status.code().unwrap_or(1));
}

fn stop_at_a_difference(package: &str) -> Result<()> {
    let mut cargo = workspace::cargo();
    cargo.args(["test", "--quiet", "--package", package, "--test", "output"]);
    if io::stdout().is_terminal() {
        cargo.env("CLICOLOR_FORCE", "1");
    }
    let run = cargo.stderr(Stdio::null()).output()?;
    // Any other failure is left for the whole run to report.
    if let Some(difference) = first_difference(&String::from_utf8_lossy(&run.stdout)) {
        println!("{difference}\n\nThe output of {package} differs from its snapshot.");
        println!("Undo the edit, or keep it with `just accept`. The other tests were not run.");
        process::exit(run.status.code().unwrap_or(1));
    }
    Ok(())
}

/// The first of insta's reports, from its title to the corner that closes it.
fn first_difference(printed: &str) -> Option<String> {
    let lines: Vec<&str> =
        printed.lines().skip_while(|line| !line.contains("Snapshot Summary")).collect();
    let last = lines.iter().position(|line| line.contains('┴'))?;
    Some(lines[..=last].join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_report_is_kept() {
        let report = |line| format!("━ Snapshot Summary ━\n─┬─\n │{line}\n─┴─");
        let printed = format!("failures:\n{}\npanicked\n{}\n", report("-a"), report("-b"));
        assert_eq!(first_difference(&printed), Some(report("-a")));
        assert_eq!(first_difference("test result: ok\n"), None);
    }
}
