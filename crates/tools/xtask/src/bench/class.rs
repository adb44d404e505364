//! A student's wait for a verdict or a trace, and a lecturer's wait for marks.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::cohort::{Dialect, EXERCISES, FIRST_COURSE, JAVA, PYTHON, RUST};
use super::track::Track;

/// Each build with each language.
fn entrants(track: &Track) -> impl Iterator<Item = (&'static str, &'static Dialect)> {
    [&RUST, &PYTHON].into_iter().flat_map(|it| track.builds.iter().map(move |&build| (build, it)))
}

pub fn feedback(track: &Track) -> Result<()> {
    // The second must use recursion, which takes more runs.
    for exercise in ["pull-out", "sum-digits"] {
        let mut commands = Vec::new();
        for (build, dialect @ Dialect { ending, flag, .. }) in entrants(track) {
            let week = format!("{build}-{ending}-{exercise}");
            track.sh(&format!("{build} assign {week} --only {exercise}{flag}"))?;
            let answer = track.path().join(format!("{week}/answers/{exercise}.{ending}"));
            fs::write(answer, dialect.solution(exercise)?)?;
            commands.push(format!("cd {week}; {build} exercise {exercise}"));
        }
        track.race(&format!("A verdict on {exercise}"), &["--warmup=1"], &commands)?;
    }
    Ok(())
}

pub fn trace(track: &Track) -> Result<()> {
    // The compiler itself, as the time of rustup's stand-in is not the compiler's.
    track.sh(r#"cp "$COURSE"/crates/01-recursive/examples/try.rs .
                ln -s "$(rustc --print sysroot)"/bin/rustc rustc"#)?;
    let commands = ["rustc --edition 2024 try.rs && ./try", "hanoi trace try.rs"];
    track.race("Lesson 1, traced", &["--warmup=1"], &commands.map(String::from))
}

/// Needs what the browser tests need.
pub fn lab(track: &Track) -> Result<()> {
    let times = track.sh(r#"hanoi=$PWD/hanoi; cd "$COURSE"/crates/tools
           node lab/browser/bench.js "$hanoi"; npm run --silent bench-stepper"#)?;
    println!("### The lab and the stepper\n\n{times}");
    Ok(())
}

/// The baseline for a student is `java FILE`, and for a lecturer the same class in Rust.
pub fn java(track: &Track) -> Result<()> {
    track.sh(r#"cp "$COURSE"/crates/01-recursive/languages/Recursive.java .
                hanoi assign week --only pull-out,sum-digits --language java"#)?;
    let commands = ["java Recursive.java", "hanoi trace Recursive.java"];
    track.race("Lesson 1 in Java, traced", &["--warmup=1"], &commands.map(String::from))?;
    for exercise in ["pull-out", "sum-digits"] {
        let answer = format!("answers/{}", JAVA.file_name(exercise));
        fs::write(track.path().join("week").join(&answer), JAVA.solution(exercise)?)?;
        let commands = [format!("java {answer}"), format!("hanoi exercise {exercise}")];
        let commands = commands.map(|command| format!("cd week; {command}"));
        track.race(&format!("A verdict on {exercise} in Java"), &["--warmup=1"], &commands)?;
    }
    let both = [("hanoi", &RUST), ("hanoi", &JAVA)];
    race_classes(track, "120 students of the first course", &FIRST_COURSE, both)
}

pub fn site(track: &Track) -> Result<()> {
    crate::site::build()?;
    let times = track.sh(r#"cd "$COURSE"/crates/tools; node site/browser/bench.js"#)?;
    println!("### The site\n\n{times}");
    Ok(())
}

pub fn grading(track: &Track) -> Result<()> {
    race_classes(track, "120 students", &EXERCISES, entrants(track))
}

fn race_classes(
    track: &Track,
    title: &str,
    set: &[&str],
    entrants: impl IntoIterator<Item = (&'static str, &'static Dialect)>,
) -> Result<()> {
    // Every program that grading starts has this folder in its command line.
    let scratch = tempfile::tempdir()?;
    let (mut commands, mut deserved) = (Vec::new(), Vec::new());
    for (build, dialect) in entrants {
        let class = format!("{build}-{}", dialect.ending);
        let totals = dialect.write_class(&track.path().join(&class), set, 120)?;
        commands.push(format!(
            "TMPDIR={} {}",
            scratch.path().display(),
            grade(build, &class, set, dialect)
        ));
        deserved.push((class, totals));
    }
    track.race(title, &["--runs=2"], &commands)?;
    deserved.iter().try_for_each(|(class, totals)| check_marks(track, class, totals))?;

    let running = track.sh("ps -Aww -o args")?;
    ensure!(running.contains("xtask"), "ps did not list even this process");
    ensure!(!running.contains(&*scratch.path().to_string_lossy()), "a process was left behind");
    ensure!(fs::read_dir(&scratch)?.next().is_none(), "a scratch folder was left behind");
    Ok(())
}

/// Watches the grader's own memory, on Linux. `time` would report that of the hungriest answer.
pub fn crowd(track: &Track) -> Result<()> {
    let totals = RUST.write_class(&track.path().join("crowd"), &EXERCISES, 1200)?;
    let watch = "while peak=$(grep VmHWM /proc/$!/status); do last=$peak; sleep 0.5; done";
    let start = Instant::now();
    let grading = grade("hanoi", "crowd", &EXERCISES, &RUST);
    let peak = track.sh(&format!("{grading} >&2 & {watch}; wait $!; echo $last"))?;
    println!("### 1,200 students\n\n{:.0} s; {peak}", start.elapsed().as_secs_f64());
    check_marks(track, "crowd", &totals)
}

fn grade(build: &str, class: &str, set: &[&str], dialect: &Dialect) -> String {
    format!("{build} grade {class} --csv {class}.csv --only {}{}", set.join(","), dialect.flag)
}

fn check_marks(track: &Track, class: &str, deserved: &[usize]) -> Result<()> {
    let marks = track.sh(&format!("cat {class}.csv"))?;
    let total = |row: &str| row.split(',').nth(EXERCISES.len() + 1)?.parse::<usize>().ok();
    let totals: Vec<usize> = marks.lines().filter_map(total).collect();
    ensure!(totals == deserved, "the marks of {class} are not those deserved:\n{marks}");
    Ok(())
}
