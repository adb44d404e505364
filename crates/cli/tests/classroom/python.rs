//! A week in Python, on a machine with no Rust.

use crate::{Desk, Run, assert_says, common, source};

/// Runs `hanoi` in `folder`, with Python alone on the `PATH`.
fn without_rust(desk: &Desk, folder: &str, args: &str) -> Run {
    let python = hanoi_runner::Language::Python.toolchain().unwrap().path();
    let path = if cfg!(windows) { python.parent().unwrap().to_owned() } else { desk.path("bin") };
    #[cfg(unix)]
    if std::fs::create_dir(&path).is_ok() {
        std::os::unix::fs::symlink(python, path.join("python3")).unwrap();
    }
    common::finish(desk.command(args).current_dir(desk.path(folder)).env("PATH", path))
}

#[test]
#[ignore = "needs Python"]
fn a_week_is_set_solved_handed_in_and_graded() {
    let desk = Desk::new();
    let choice = "--language python --only sum-digits=2,predict-moves,pull-out=0.5";
    assert_eq!(without_rust(&desk, "", &format!("assign week {choice}")).code, Some(0));
    desk.write("week/answers/sum-digits.py", source("sum-digits/solution.py"));
    desk.write("week/answers/pull-out.py", source("pull-out/wrong/calls-itself.py"));
    desk.write("week/answers/predict-moves.txt", source("predict-moves/solution.txt"));

    let said = without_rust(&desk, "week", "exercise pull-out --trace").stdout;
    assert_says(&said, r#"The first case that fails is pull_out(3, "A", "C", "B")."#);
    assert_says(&said, "pull_out(2, 'A', 'B', 'C')");
    assert_says(without_rust(&desk, "week", "hand-in").stdout, "2 of 3 passed");
    let marks = without_rust(&desk, "", "grade week/hand-in.zip --handout week").stdout;
    assert_says(&marks, "sum-digits,predict-moves,pull-out,total");
    assert_says(&marks, ",2,1,0,3,");
}

#[test]
fn a_handout_is_a_plain_folder_that_shows_python() {
    let desk = Desk::handout("predict-calls,pull-out --language python");
    assert!(!desk.path("Cargo.toml").exists() && !desk.path("checks").exists());
    assert_says(desk.read("tasks/predict-calls.md"), "    def solve(");
    assert!(!desk.read("README.md").contains("cargo"));
    desk.write("answers/pull-out.py", "mine");
    desk.hanoi("exercise pull-out --reset");
    assert_eq!(desk.read("answers/pull-out.py"), source("pull-out/starter.py"));
}

#[test]
fn a_file_in_the_wrong_language_is_told_so() {
    for (flags, file, words) in
        [("", "py", "set in Rust"), (" --language py", "rs", "set in Python")]
    {
        let desk = Desk::handout(&format!("pull-out{flags}"));
        desk.write(
            &format!("answers/pull-out.{file}"),
            source(&format!("pull-out/solution.{file}")),
        );
        assert_says(&desk.verdict("pull-out")["feedback"], words);
    }
}

#[test]
fn a_missing_python_is_not_the_students_fault() {
    let desk = Desk::handout("pull-out --language python");
    desk.write("answers/pull-out.py", source("pull-out/solution.py"));
    let run = common::finish(desk.command("exercise").env("PATH", ""));
    assert_eq!(run.code, Some(2));
    assert_says(run.stderr, "install Python");
}
