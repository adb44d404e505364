//! A week in Java, on a machine with no Rust and no Python.

use std::env;
use std::path::PathBuf;

use crate::{Desk, Run, assert_says, common, source};

/// The JDK's own folder of programs.
fn jdk() -> PathBuf {
    let name = format!("javac{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap();
    let javac = env::split_paths(&path).map(|it| it.join(&name)).find(|it| it.is_file()).unwrap();
    javac.canonicalize().unwrap().parent().unwrap().to_owned()
}

fn with_only_a_jdk(desk: &Desk, folder: &str, args: &str) -> Run {
    common::finish(desk.command(args).current_dir(desk.path(folder)).env("PATH", jdk()))
}

#[test]
#[ignore = "needs Java"]
fn a_week_is_set_solved_handed_in_and_graded() {
    let desk = Desk::new();
    let hanoi = |folder, args| with_only_a_jdk(&desk, folder, args);
    assert_eq!(hanoi("", "new-exercise mine/add-up --language java").code, Some(0));
    assert_says(desk.read("mine/add-up/starter.java"), "public class AddUp {");
    let assign = "assign week --language java --exercises mine \
                  --only sum-digits=2,predict-moves,pull-out=0.5,add-up";
    assert_eq!(hanoi("", assign).code, Some(0));
    desk.write("week/answers/SumDigits.java", source("sum-digits/solution.java"));
    desk.write("week/answers/PullOut.java", source("pull-out/wrong/calls-itself.java"));
    desk.write("week/answers/predict-moves.txt", source("predict-moves/solution.txt"));

    let said = hanoi("week", "exercise answers/PullOut.java --trace").stdout;
    assert_says(&said, "The first case that fails is pullOut(3, 'A', 'C', 'B').");
    assert_says(&said, "pullOut(2, 'A', 'B', 'C')");
    assert_says(hanoi("week", "hand-in").stdout, "2 of 4 passed");

    desk.write("class/first/hand-in.zip", std::fs::read(desk.path("week/hand-in.zip")).unwrap());
    desk.write("class/second/SumDigits (1).java", source("sum-digits/solution.java"));
    desk.write("class/second/AddUp.java", desk.read("mine/add-up/solution.java"));
    let marks = hanoi("", "grade class --handout week --exercises mine").stdout;
    assert_says(&marks, "student,sum-digits,predict-moves,pull-out,add-up,total");
    assert_says(&marks, "first,2,1,0,0,3,");
    assert_says(&marks, "second,2,0,0,1,3,");
}

#[test]
#[ignore = "needs Java"]
fn a_program_that_asks_for_its_size_shows_its_moves() {
    let desk = Desk::new();
    let program = r#"public class Hanoi {
        static void solve(int n, char from, char to, char spare) {
            if (n == 0) return;
            solve(n - 1, from, spare, to);
            System.out.println("Move disk " + n + " from " + from + " to " + to);
            solve(n - 1, spare, to, from);
        }
        public static void main(String[] args) {
            System.out.print("How many disks? ");
            solve(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B');
        }
    }"#;
    desk.write("Hanoi.java", program);
    assert_eq!(with_only_a_jdk(&desk, "", "show Hanoi.java --out page.html").code, Some(0));
    assert_says(desk.read("page.html"), "so it was given 3");
    assert_says(desk.read("page.html"), "Optimal: 3 disks");
}

#[test]
fn a_handout_is_a_project_that_shows_java() {
    let desk = Desk::handout("predict-calls,pull-out --language java");
    assert_says(desk.read(".classpath"), r#"kind="src" path="answers""#);
    assert_says(desk.read("tasks/predict-calls.md"), "    static void solve(");
    assert_eq!(desk.read("answers/PullOut.java"), source("pull-out/starter.java"));
    let readme = desk.read("README.md");
    assert!(readme.contains("JDK") && !readme.contains("cargo") && !readme.contains("Python"));
}

#[test]
fn a_missing_jdk_is_not_the_students_fault() {
    let desk = Desk::handout("pull-out --language java");
    desk.write("answers/PullOut.java", source("pull-out/solution.java"));
    desk.write("jre/bin/java", "");
    desk.write("jre/release", "JAVA_VERSION=\"21\"");
    for args in ["exercise", "trace answers/PullOut.java"] {
        let run = common::finish(desk.command(args).env("PATH", desk.path("jre/bin")));
        assert_eq!(run.code, Some(2));
        assert_says(run.stderr, "install a JDK");
    }
}
