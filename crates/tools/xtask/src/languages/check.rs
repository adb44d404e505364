//! Holds one program to what the table expects of it.

use anyhow::{Context, Result, bail, ensure};
use hanoi_lesson::DEFAULT_DISKS;
use hanoi_runner::{BuildError, Caps, Ending, Language, Program as Built};

use super::programs::{Expect, Program};
use crate::workspace;

/// Nothing, and both parities. Every lesson takes these.
const SIZES: [u32; 7] = [0, 1, 2, 3, 4, 7, 8];
/// A list of moves is also tried with disk numbers of two digits.
const TALL: u32 = 10;
const BAD_SIZES: [&str; 6] = ["", "-1", "three", "3x", "1000", "99999999999999999999"];

/// Warnings are errors, and undefined behaviour stops the program.
const STRICT_C: [&str; 7] = [
    "-Wall",
    "-Wextra",
    "-Wconversion",
    "-pedantic",
    "-Werror",
    "-fsanitize=undefined",
    "-fno-sanitize-recover=undefined",
];

struct Run {
    ending: Ending,
    stdout: String,
    stderr: String,
}

pub fn check(program: &Program) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let language = program.language();
    let built = language.toolchain()?.build(&program.source(), folder.path(), &strict(language));
    match program.expect {
        Expect::Caught => is_caught(program, built),
        Expect::Snapshot => {
            let snapshot = workspace::read(&program.snapshot())?;
            compare(&run(&built?, None, "")?, &snapshot)
                .with_context(|| format!("beside {}", program.snapshot().display()))
        }
        _ => follows_the_lesson(program, &built?),
    }
}

fn strict(language: Language) -> Vec<&'static str> {
    match language {
        Language::Java => vec!["-Xlint:all", "-Werror"],
        Language::C => [&["-std=c17"][..], &STRICT_C].concat(),
        Language::Cpp => [&["-std=c++17"][..], &STRICT_C].concat(),
        Language::CSharp => vec!["-p:TreatWarningsAsErrors=true"],
        Language::Rust | Language::Python | Language::JavaScript => Vec::new(),
    }
}

fn run(start: &Built, argument: Option<&str>, input: &str) -> Result<Run> {
    let mut command = start.command();
    command.args(argument);
    let run = hanoi_runner::run(command, input.as_bytes(), &Caps::DEFAULT)?;
    let (stdout, stderr) = (String::from_utf8(run.stdout)?, String::from_utf8(run.stderr)?);
    Ok(Run { ending: run.ending, stdout, stderr })
}

fn is_caught(program: &Program, built: Result<Built, BuildError>) -> Result<()> {
    let complaint = match built {
        Err(refusal) => refusal.to_string(),
        Ok(start) => {
            let run = run(&start, None, "")?;
            ensure!(
                run.ending != Ending::Exited(0),
                "neither the compiler nor the sanitizer stopped it"
            );
            run.stderr
        }
    };
    let wordings = workspace::read(&program.snapshot())?;
    let is_expected = wordings.lines().any(|words| !words.is_empty() && complaint.contains(words));
    ensure!(is_expected, "it was stopped, but not for the reason in its snapshot:\n{complaint}");
    Ok(())
}

fn follows_the_lesson(program: &Program, start: &Built) -> Result<()> {
    let asks = program.expect == Expect::MovesWhenAsked;
    let run_with = |disks: &str| {
        if asks { run(start, None, &format!("{disks}\n")) } else { run(start, Some(disks), "") }
    };
    for disks in SIZES.into_iter().chain((program.expect != Expect::Opening).then_some(TALL)) {
        compare(&run_with(&disks.to_string())?, &expected(program, disks)?)
            .with_context(|| format!("with the number of disks at {disks}"))?;
    }
    if !asks {
        compare(&run(start, None, "")?, &expected(program, DEFAULT_DISKS)?)
            .context("with no argument")?;
    }
    for disks in BAD_SIZES {
        let Run { ending, stdout, stderr } = run_with(disks)?;
        let is_refused =
            ending == Ending::Exited(2) && stdout.is_empty() && stderr.contains("error:");
        ensure!(
            is_refused,
            "{disks:?} should get a message and exit code 2 ({ending:?}):\n{stderr}"
        );
    }
    Ok(())
}

fn expected(program: &Program, disks: u32) -> Result<String> {
    let output = lesson_output(program.lesson, disks)?;
    Ok(match program.expect {
        Expect::Opening => output.split_inclusive('\n').take_while(|&line| line != "\n").collect(),
        Expect::MovesThenSnapshot => moves_in(&output) + &workspace::read(&program.snapshot())?,
        _ => moves_in(&output),
    })
}

fn lesson_output(folder: &str, disks: u32) -> Result<String> {
    let (_number, name) = folder.split_once('-').context("a lesson's folder has a number")?;
    let mut cargo = workspace::cargo();
    cargo.args(["run", "--quiet", "--package", &format!("hanoi-{name}"), &disks.to_string()]);
    let output = cargo.output().context("cannot run cargo")?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the Rust lesson does not run:\n{stderr}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Each `Move disk 1 from A to C` on a line of its own, without the columns around it.
fn moves_in(output: &str) -> String {
    let from_move = output.lines().filter_map(|line| Some(&line[line.find("Move disk ")?..]));
    from_move.map(|text| text.split(' ').take(7).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn compare(run: &Run, expected: &str) -> Result<()> {
    ensure!(run.ending == Ending::Exited(0), "it failed ({:?}):\n{}", run.ending, run.stderr);
    let (mut printed, mut wanted) = (run.stdout.lines(), expected.lines());
    let shown = |line: Option<&str>| line.map_or("the end".into(), |line| format!("{line:?}"));
    for number in 1.. {
        match (printed.next(), wanted.next()) {
            (None, None) => break,
            (a, b) if a == b => {}
            (a, b) => bail!("line {number} is {}, and should be {}", shown(a), shown(b)),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_taken_from_any_column() {
        let output = "Start\n  1  Move disk 10 from A to C  [3]\nMove disk 2 from A to B\nTotal\n";
        assert_eq!(moves_in(output), "Move disk 10 from A to C\nMove disk 2 from A to B\n");
    }

    #[test]
    fn a_wrong_missing_or_extra_line_is_named() {
        let judge = |stdout: &str| {
            let run = Run { ending: Ending::Exited(0), stdout: stdout.into(), stderr: "".into() };
            compare(&run, "a\nb\n").map_err(|error| error.to_string())
        };
        assert_eq!(judge("a\nb\n"), Ok(()));
        assert_eq!(judge("a\nc\n").unwrap_err(), r#"line 2 is "c", and should be "b""#);
        assert_eq!(judge("a\n").unwrap_err(), r#"line 2 is the end, and should be "b""#);
        assert_eq!(judge("a\nb\nc\n").unwrap_err(), r#"line 3 is "c", and should be the end"#);
    }
}
