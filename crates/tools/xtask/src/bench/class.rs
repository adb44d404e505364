//! Times a student's save-to-verdict, and the grading of a generated class.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::workspace;

const EXERCISES: [&str; 5] =
    ["fix-parking", "pull-out", "count-copies", "fix-overflow", "own-stack"];
const STUDENTS: usize = 120;
const SAVES: usize = 15;
/// Every tenth student has one of these at the start of a function.
const RUNAWAYS: [&str; 4] = [
    "loop {}",
    r#"loop { println!("still going"); }"#,
    "fn deeper() { deeper() } deeper();",
    "let mut hoard = Vec::new(); loop { hoard.push([1u8; 4096]); }",
];

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`bench-class` takes no arguments");
    let hanoi = workspace::release_hanoi()?;
    let scratch = tempfile::tempdir()?;
    let handout = scratch.path().join("handout");
    let mut assign = Command::new(&hanoi);
    assign.arg("assign").arg(&handout).args(["--only", &EXERCISES.join(",")]);
    workspace::succeed(assign.stdout(Stdio::null()))?;

    eprintln!("Saving an answer {SAVES} times...");
    let (verdict, cargo) = (time_verdict(&hanoi, &handout)?, time_cargo(&handout)?);
    eprintln!("Grading {STUDENTS} students, twice...");
    let class = scratch.path().join("class");
    let totals = generate(&class)?;
    let (first, marks) = time_grading(&hanoi, &class)?;
    let (second, again) = time_grading(&hanoi, &class)?;
    ensure!(marks == again, "the two runs gave different marks");
    let total = |row: &str| row.split(',').nth(EXERCISES.len() + 1)?.parse::<usize>().ok();
    ensure!(marks.lines().filter_map(total).eq(totals), "the marks are not those deserved");

    let met = |met: bool| if met { "yes" } else { "no" };
    println!("| Work | Target | Measured | Met |\n|---|---|---|---|");
    println!(
        "| Save to verdict, median of {SAVES} | 0.5 s | {verdict:.2} s | {} |",
        met(verdict < 0.5)
    );
    println!("| The same saves with `cargo run`, and no verdict | | {cargo:.2} s | |");
    println!(
        "| {STUDENTS} students, {} exercises, {} runaways | 120 s | {first:.0} s, then {second:.0} s | {} |",
        EXERCISES.len(),
        STUDENTS / 10,
        met(first.max(second) < 120.0)
    );
    println!("\nBoth runs gave the marks deserved, and left no process or scratch file behind.");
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

/// The median time from saving a right answer to the end of `wait`.
fn time_saves(handout: &Path, mut wait: impl FnMut() -> Result<()>) -> Result<f64> {
    let (path, code) = (handout.join("answers/pull-out.rs"), solution("pull-out")?);
    let mut times = Vec::new();
    for save in 0..SAVES {
        let started = Instant::now();
        fs::write(&path, unique(&code, save))?;
        wait()?;
        times.push(started.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    Ok(times[SAVES / 2])
}

fn time_verdict(hanoi: &Path, handout: &Path) -> Result<f64> {
    let mut watch = Command::new(hanoi);
    watch.args(["exercise", "--watch", "--json"]).current_dir(handout).stdout(Stdio::piped());
    let mut watch = watch.spawn()?;
    let mut screens = BufReader::new(watch.stdout.take().context("it is piped")?).lines();
    screens.next(); // The overview that it starts with.
    let time = time_saves(handout, || {
        let screen: serde_json::Value =
            serde_json::from_str(&screens.next().context("the watch stopped")??)?;
        ensure!(screen["passed"] == 1, "the solution did not pass: {screen}");
        Ok(())
    });
    watch.kill()?;
    watch.wait()?;
    time
}

fn time_cargo(handout: &Path) -> Result<f64> {
    let mut cargo = workspace::cargo();
    cargo.args(["run", "--quiet", "--bin", "pull-out"]).current_dir(handout);
    cargo.env_remove("CARGO_TARGET_DIR").stdout(Stdio::null()).stderr(Stdio::null());
    time_saves(handout, || workspace::succeed(&mut cargo))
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

/// The seconds that grading takes, and its CSV.
fn time_grading(hanoi: &Path, class: &Path) -> Result<(f64, String)> {
    // Every program that it starts has this folder in its command line.
    let scratch = tempfile::tempdir()?;
    let mut grade = Command::new(hanoi);
    grade.arg("grade").arg(class).args(["--only", &EXERCISES.join(",")]);
    let started = Instant::now();
    let graded = grade.env("TMPDIR", scratch.path()).output()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(graded.status.success(), "{}", String::from_utf8_lossy(&graded.stderr));

    let running = Command::new("ps").args(["-Aww", "-o", "args"]).output().context("needs ps")?;
    let running = String::from_utf8_lossy(&running.stdout);
    ensure!(running.contains("bench-class"), "ps did not list even this process");
    ensure!(!running.contains(&*scratch.path().to_string_lossy()), "a process was left behind");
    ensure!(fs::read_dir(&scratch)?.next().is_none(), "a scratch folder was left behind");
    Ok((seconds, String::from_utf8(graded.stdout)?))
}
