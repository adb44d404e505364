//! The machine's faults, and the harm that one answer could do. No right answer ever gets 0.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use hanoi_runner::confinement;

use crate::common::{self, Run};
use crate::{Desk, assert_says, counting_after};

const GRADE: &str = "grade class --only count-copies --csv marks.csv";
const FULL_MARKS: &str = "student,count-copies,total,note\na,1,1,\nb,1,1,\n";

/// A desk with two right answers, and a temporary folder of its own.
fn class() -> Desk {
    let desk = Desk::new();
    for name in ["a", "b"] {
        desk.write(&format!("class/{name}/count-copies.rs"), counting_after(&format!("// {name}")));
    }
    fs::create_dir(desk.path("tmp")).unwrap();
    desk
}

/// `hanoi` with `args`, from a shell that first runs `setup`.
fn after(desk: &Desk, setup: &str, args: &str) -> Command {
    let (mut shell, args) = (Command::new("sh"), crate::on_any_machine(args));
    shell.args(["-c", &format!("{setup}\nexec \"$0\" {args}"), env!("CARGO_BIN_EXE_hanoi")]);
    shell.current_dir(desk.path("")).env("TMPDIR", desk.path("tmp"));
    shell
}

/// Grades with a linker that runs `script`, and then the real linker.
fn grade_with_linker(desk: &Desk, script: &str) -> Run {
    let path = env::var("PATH").unwrap();
    desk.write("bin/cc", format!("#!/bin/sh\n{script}\nPATH='{path}' exec cc \"$@\"\n"));
    fs::set_permissions(desk.path("bin/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    common::finish(&mut after(desk, "PATH=\"$PWD/bin:$PATH\"", GRADE))
}

fn wait_for_scratch_file(desk: &Desk, name: &str) {
    let appeared = (0..12_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        fs::read_dir(desk.path("tmp")).unwrap().flatten().any(|it| it.path().join(name).exists())
    });
    assert!(appeared);
}

#[track_caller]
fn assert_withheld(desk: &Desk, run: Run, words: &str) {
    assert_eq!(run.code, Some(2), "{}", run.stderr);
    assert_says(run.stderr, words);
    assert!(!desk.path("marks.csv").exists());
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_link_that_fails_once_is_tried_again() {
    let desk = class();
    desk.write("lib/broken", "");
    let flag = desk.path("lib/broken");
    let script = format!(
        "if [ -e {flag:?} ]; then : > failing; while [ -e {flag:?} ]; do sleep 0.05; done; exit 1; fi"
    );
    let run = thread::scope(|scope| {
        let grading = scope.spawn(|| grade_with_linker(&desk, &script));
        wait_for_scratch_file(&desk, "failing");
        fs::remove_file(&flag).unwrap();
        grading.join().unwrap()
    });
    assert_eq!(desk.read("marks.csv"), FULL_MARKS, "{}", run.stderr);
}

#[test]
fn a_linker_that_keeps_failing_gives_nobody_a_mark() {
    let desk = class();
    assert_withheld(&desk, grade_with_linker(&desk, "exit 1"), "no answer is at fault");
    let only_for_answers = "if grep -qs count answers/*; then exit 1; fi";
    assert_withheld(&desk, grade_with_linker(&desk, only_for_answers), "the linker keeps failing");
}

#[test]
fn nothing_runs_unconfined_unless_the_lecturer_says_so() {
    let desk = class();
    if confinement::obstacle().is_some() {
        let mut grade = common::command(&GRADE.split(' ').collect::<Vec<_>>());
        let run = common::finish(grade.current_dir(desk.path("")));
        return assert_withheld(&desk, run, "or add --unconfined");
    }
    desk.write("class/b/count-copies.rs", counting_after(r#"std::fs::write("../../ran", []);"#));
    let run = grade_with_linker(&desk, &format!("echo >> {:?} || exit 1", desk.path("log")));
    assert_withheld(&desk, run, "or add --unconfined");
    assert!(!desk.path("ran").exists());

    let grade = |flags| common::finish(&mut after(&desk, "PATH=\"$PWD/bin:$PATH\"", flags));
    assert_eq!(grade("grade class/a --only count-copies --gradescope results.json").code, Some(0));
    let run = grade(&format!("{GRADE} --unconfined"));
    assert_eq!(desk.read("marks.csv"), FULL_MARKS);
    assert_says(run.stderr, "warning: answers are not confined");
}

#[test]
fn a_full_temporary_disk_gives_nobody_a_mark() {
    let desk = class();
    let run = common::finish(&mut after(&desk, "trap '' XFSZ; ulimit -f 200", GRADE));
    assert_withheld(&desk, run, "set TMPDIR to another folder");
}

#[cfg(target_os = "linux")]
#[test]
fn a_shortage_of_memory_gives_nobody_a_mark() {
    let desk = class();
    let setup = "export RAYON_NUM_THREADS=1 MALLOC_ARENA_MAX=1; ulimit -v 200000";
    assert_withheld(&desk, common::finish(&mut after(&desk, setup, GRADE)), "Rust");
}

#[test]
fn an_answer_that_crashes_by_itself_is_charged_and_the_rest_are_graded() {
    let desk = class();
    desk.write("class/b/count-copies.rs", counting_after("std::process::abort();"));
    let missing = "unsafe extern \"C\" { safe fn nowhere(); } nowhere();";
    desk.write("class/c/count-copies.rs", counting_after(missing));
    desk.hanoi(GRADE);
    assert_says(desk.read("marks.csv"), "a,1,1,\nb,0,0,stops early: count-copies\nc,0,0,");
}

#[cfg(target_os = "linux")]
#[test]
fn a_damaged_cache_is_made_again() {
    let desk = Desk::handout("count-copies");
    desk.write("answers/count-copies.rs", counting_after(""));
    let mut check = desk.command("exercise count-copies");
    check.env("XDG_CACHE_HOME", desk.path("cache"));
    assert_eq!(common::finish(&mut check).code, Some(0));
    let mut damaged = 0;
    for file in fs::read_dir(desk.path("cache/hanoi")).unwrap().map(|it| it.unwrap().path()) {
        let mut bytes = fs::read(&file).unwrap();
        bytes[100..2000].fill(0);
        fs::write(file, bytes).unwrap();
        damaged += 1;
    }
    assert!(damaged > 0);
    assert_eq!(common::finish(&mut check).code, Some(0));
}

#[test]
fn an_output_that_cannot_be_written_is_found_before_grading() {
    let desk = class();
    // With no compiler, any grading would fail with another message.
    let refusal = |setup: &str, flags: &str| {
        let args = format!("grade class --only count-copies {flags}");
        common::finish(&mut after(&desk, &format!("PATH=; {setup}"), &args))
    };
    desk.write("file", "");
    assert_withheld(&desk, refusal("", "--csv file/marks.csv"), "cannot write file/marks.csv");
    for flags in ["--csv marks.csv", "--feedback out"] {
        assert_withheld(&desk, refusal("trap '' XFSZ; ulimit -f 0", flags), "cannot write");
    }
}

#[test]
fn a_disk_that_fills_while_the_marks_are_written_leaves_the_old_ones() {
    let desk = Desk::new();
    (0..400).for_each(|number| desk.write(&format!("class/student{number}/predict-moves.txt"), ""));
    desk.write("out/marks.csv", "old");
    let args = "grade class --only predict-moves --csv out/marks.csv";
    let run = common::finish(&mut after(&desk, "trap '' XFSZ; ulimit -f 10", args));
    assert_says(run.stderr, "nothing was written: cannot write out/marks.csv");
    assert_eq!(
        (desk.read("out/marks.csv"), fs::read_dir(desk.path("out")).unwrap().count()),
        ("old".into(), 1)
    );
}

#[test]
fn an_interrupted_run_leaves_nothing_and_says_so() {
    // Under `nohup`, every program that the tests start ignores a hang-up, and rightly so.
    let can_hang_up = !Command::new("sh").args(["-c", "kill -1 $$"]).status().unwrap().success();
    let hang_up = (cfg!(target_os = "linux") && can_hang_up).then_some(1);
    for signal in [2, 15].into_iter().chain(hang_up) {
        let desk = class();
        desk.write(
            "class/b/count-copies.rs",
            counting_after(r#"std::fs::write("running", []); loop {}"#),
        );
        let mut grade = after(&desk, "", &format!("{GRADE} --time-limit 60"));
        let grade = grade.stderr(Stdio::piped()).spawn().unwrap();
        wait_for_scratch_file(&desk, "running");
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", grade.id())])
            .status()
            .unwrap();
        let output = grade.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        assert_says(String::from_utf8_lossy(&output.stderr), "nothing was written");
        assert!(!desk.path("marks.csv").exists());
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn an_answer_cannot_fill_the_disk_or_read_a_neighbours_work() {
    let desk = class();
    let neighbour = desk.path("class/a/count-copies.rs");
    let answers = [
        ("b", counting_after(r#"for n in 0.. { std::fs::write(n.to_string(), [0; 99_999]); }"#)),
        ("c", format!("include!({neighbour:?});")),
        ("d", counting_after(&format!("std::fs::read({neighbour:?}).unwrap();"))),
        ("e", counting_after(r#"env!("MARKERS_SECRET");"#)),
    ];
    answers.iter().for_each(|(name, it)| desk.write(&format!("class/{name}/count-copies.rs"), it));
    common::finish(desk.command(GRADE).env("MARKERS_SECRET", "own"));
    let marks = desk.read("marks.csv");
    assert_says(&marks, "a,1,1,\nb,0,0,too much output");
    assert_says(&marks, "e,0,0,does not compile");
    let is_confined = confinement::obstacle().is_none();
    assert_eq!(marks.contains("c,0,0,does not compile: count-copies\nd,0,0,panics"), is_confined);
}
