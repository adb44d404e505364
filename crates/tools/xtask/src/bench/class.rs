//! A student's wait for a verdict, and the grading of a generated class.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::track::Track;
use crate::workspace;

const EXERCISES: [&str; 5] =
    ["fix-parking", "pull-out", "count-copies", "fix-overflow", "own-stack"];
const STUDENTS: usize = 120;
/// Every tenth student has one of these at the start of a function.
const RUNAWAYS: [&str; 4] = [
    "loop {}",
    r#"loop { println!("still going"); }"#,
    "fn deeper() { deeper() } deeper();",
    "let mut hoard = Vec::new(); loop { hoard.push([1u8; 4096]); }",
];

pub fn feedback(track: &Track) -> Result<()> {
    let mut commands = Vec::new();
    for build in &track.builds {
        track.sh(&format!("{build} assign {build}-week --only pull-out"))?;
        let answer = track.path().join(format!("{build}-week/answers/pull-out.rs"));
        fs::write(answer, solution("pull-out")?)?;
        commands.push(format!("cd {build}-week; {build} exercise pull-out"));
    }
    track.race("A verdict", &["--warmup=1"], &commands)
}

pub fn grading(track: &Track) -> Result<()> {
    let totals = generate(&track.path().join("class"))?;
    // Every program that grading starts has this folder in its command line.
    let scratch = tempfile::tempdir()?;
    let grade =
        |build| format!("{build} grade class --only {} --csv {build}.csv", EXERCISES.join(","));
    let commands: Vec<String> = (track.builds.iter())
        .map(|build| format!("TMPDIR={} {}", scratch.path().display(), grade(build)))
        .collect();
    track.race(&format!("{STUDENTS} students"), &["--runs=2"], &commands)?;

    for build in &track.builds {
        let marks = track.sh(&format!("cat {build}.csv"))?;
        let total = |row: &str| row.split(',').nth(EXERCISES.len() + 1)?.parse::<usize>().ok();
        ensure!(marks.lines().filter_map(total).eq(totals.clone()), "{build} gave wrong marks");
    }
    let running = track.sh("ps -Aww -o args")?;
    ensure!(running.contains("xtask"), "ps did not list even this process");
    ensure!(!running.contains(&*scratch.path().to_string_lossy()), "a process was left behind");
    ensure!(fs::read_dir(&scratch)?.next().is_none(), "a scratch folder was left behind");
    Ok(())
}

fn folder(exercise: &str) -> PathBuf {
    workspace::root().join("crates/tools/classroom/exercises").join(exercise)
}

fn solution(exercise: &str) -> Result<String> {
    workspace::read(&folder(exercise).join("solution.rs"))
}

/// `code`, made different from every other copy by more than a comment.
fn unique(code: &str, number: usize) -> String {
    format!("{code}\npub const COPY: usize = {number};\n")
}

/// Writes a class in which no two answers are alike, and returns the total that each deserves.
fn generate(class: &Path) -> Result<Vec<usize>> {
    let mut totals = Vec::new();
    for student in 0..STUDENTS {
        let answers = class.join(format!("student-{:03}/answers", student + 1));
        fs::create_dir_all(&answers)?;
        let mut total = 0;
        for (index, exercise) in EXERCISES.into_iter().enumerate() {
            let right = solution(exercise)?;
            let code = if student % 10 == 0 && index == student / 10 % EXERCISES.len() {
                let (before, body) = right.split_once(" {\n").context("a solution has a body")?;
                format!("{before} {{ {}\n{body}", RUNAWAYS[student / 10 % RUNAWAYS.len()])
            } else if (student + index) % 4 == 1 {
                let wrong = workspace::files(&folder(exercise).join("wrong"))?;
                workspace::read(&wrong[student / 4 % wrong.len()])?
            } else {
                total += 1;
                right
            };
            fs::write(answers.join(format!("{exercise}.rs")), unique(&code, student))?;
        }
        totals.push(total);
    }
    Ok(totals)
}
