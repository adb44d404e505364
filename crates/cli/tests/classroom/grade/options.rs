//! The lecturer's job from handout to gradebook, in either language.

use std::fs;

use crate::{Desk, Value, assert_says, counting_after, source};

const EXPORT: &str =
    "Student,ID,Section,Week 1 (8)\n    Points Possible,,,5.00\na,41,A,\nb,42,A,\n";

/// Student `a` is right, and `b` sends their code in the other language.
fn a_week(language: &str, [ours, other]: [&str; 2]) {
    let desk = Desk::new();
    desk.hanoi(&format!(
        "assign week-1 --language {language} --only predict-moves=1.5,pull-out=3.5"
    ));
    let student = Desk::new();
    student.copy_folder(&desk.path("week-1"), ".");
    student.write("answers/predict-moves.txt", source("predict-moves/solution.txt"));
    student
        .write(&format!("answers/pull-out.{ours}"), source(&format!("pull-out/solution.{ours}")));
    assert_says(student.hanoi("hand-in").stdout, "2 of 2 passed");
    desk.write("class/a_41_901_hand-in.zip", fs::read(student.path("hand-in.zip")).unwrap());
    desk.write("class/b_42_902_predict-moves.txt", source("predict-moves/solution.txt"));
    desk.write(
        &format!("class/b_42_903_pull-out.{other}"),
        source(&format!("pull-out/solution.{other}")),
    );
    desk.write("grades.csv", EXPORT);

    let run = desk.hanoi("grade class --handout week-1 --gradebook grades.csv --feedback out");
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    assert_eq!(desk.read("grades.csv"), EXPORT);
    assert_eq!(
        desk.read("grades-marked.csv"),
        EXPORT.replace("41,A,", "41,A,5").replace("42,A,", "42,A,1.5")
    );
    assert!(!run.stdout.contains("Warning"));
    let feedback = desk.read("out/b_42_902_feedback.txt");
    assert!(
        feedback.contains("Total: 1.5 of 5")
            && feedback.contains("Python")
            && feedback.contains("Rust"),
        "{feedback}"
    );
}

#[test]
fn a_week_in_rust() {
    a_week("rust", ["rs", "py"]);
}

#[test]
#[ignore = "needs Python"]
fn a_week_in_python() {
    a_week("python", ["py", "rs"]);
}

#[test]
fn a_class_in_the_other_language_is_the_markers_slip() {
    let desk = Desk::new();
    desk.write("class/a/pull-out.py", source("pull-out/solution.py"));
    assert_says(desk.refusal("grade class --only pull-out"), "--language python");

    // A starter beside it is no answer either.
    desk.write("class/a/pull-out.rs", source("pull-out/starter.rs"));
    let marks = desk.hanoi("grade class --only pull-out --language rust").stdout;
    assert_says(marks, "a,0,0,\"pull-out is answered in Python, and not in Rust; unusable");
}

#[test]
fn partial_credit_is_for_what_the_starter_does_not_pass() {
    let desk = Desk::new();
    desk.write("class/a/predict-counts.txt", "moves: 63\ncalls: 62\ndepth: 6\n");
    desk.write("class/a/count-copies.rs", counting_after("if sizes % 2 == 1 { panic!() }"));
    desk.write("class/b/fix-base-case.rs", source("fix-base-case/starter.rs") + "// Edited.\n");
    let cells = |flag: &str| {
        let run = desk.hanoi(&format!(
            "grade class --only predict-counts=3,count-copies,fix-base-case{flag}"
        ));
        let row =
            |row: &str| row.split(',').skip(1).take(3).map(|it| it.parse().unwrap()).collect();
        run.stdout.lines().skip(1).map(row).collect::<Vec<Vec<f64>>>()
    };
    assert_eq!(cells(""), [[0.0; 3]; 2]);
    let partial = cells(" --partial");
    assert_eq!((partial[0][1], &partial[1]), (2.0, &vec![0.0; 3]));
    assert!(0.0 < partial[0][2] && partial[0][2] < 1.0, "{partial:?}");
}

#[test]
fn identical_answers_and_unsafe_ones_are_listed_and_keep_their_marks() {
    let desk = Desk::new();
    let solution = source("count-copies/solution.rs");
    let own = counting_after("unsafe {}");
    for (name, answer) in
        [("a", &own), ("b", &own), ("c", &solution), ("d", &format!("{solution} "))]
    {
        desk.write(&format!("class/{name}/count-copies.rs"), answer);
    }
    let tally = desk.hanoi("grade class --only count-copies --csv marks.csv").stdout;
    assert_says(&tally, "    4  count-copies\n");
    assert_says(&tally, "    2  count-copies: a, b\n");
    assert_says(&tally, "    1  count-copies: c, the public solution\n");
    assert_says(
        desk.read("marks.csv"),
        "b,1,1,\"count-copies.rs uses `unsafe`, which can forge results\"\nc,1,1,\n",
    );
}

#[test]
fn where_we_cannot_tell_there_is_no_mark() {
    let desk = Desk::new();
    desk.write(
        "class/a_41_901_predict-counts.txt",
        b"moves: 63 d\xe9placements\ncalls: 63\ndepth: 6",
    );
    desk.write("class/b_42_902_predict-counts.txt", source("predict-counts/solution.txt"));
    desk.write("grades.csv", EXPORT.replace("41,A,", "41,A,4"));
    let run =
        desk.hanoi("grade class --only predict-counts --csv marks.csv --gradebook grades.csv");
    assert_eq!(run.code, Some(0));
    assert_says(&run.stdout, "Worth a look:\n    a (41): predict-counts.txt is not UTF-8");
    assert_says(&run.stdout, "could not be graded, so left as it was:\n    a (41)");
    assert_says(desk.read("marks.csv"), "\na,41,,,\"predict-counts.txt is not UTF-8");
    assert_says(desk.read("grades-marked.csv"), "a,41,A,4\nb,42,A,1\n");

    desk.write("one/predict-counts.txt", b"moves: \xb6\xb3\ncalls: 63\ndepth: 6");
    assert_eq!(desk.hanoi("grade one --only predict-counts --gradescope out.json").code, Some(0));
    assert_says(desk.read("out.json"), "Not graded");
}

#[test]
fn an_id_is_text() {
    let desk = Desk::new();
    let [first, second] = ["90071992547409920", "90071992547409921"];
    desk.write(
        &format!("class/a_{first}_901_predict-counts.txt"),
        source("predict-counts/solution.txt"),
    );
    desk.write(&format!("class/b_{second}_902_predict-counts.txt"), "moves: 1");
    desk.write("grades.csv", EXPORT.replace("41", first).replace(",42", &format!(",{second}")));
    desk.hanoi("grade class --only predict-counts --gradebook grades.csv");
    assert_says(desk.read("grades-marked.csv"), &format!("{first},A,1\nb,{second},A,0\n"));
}

#[test]
fn a_late_hand_in_that_is_named_after_its_id_finds_its_row_in_moodle() {
    let desk = Desk::new();
    desk.write("77/predict-counts.txt", source("predict-counts/solution.txt"));
    desk.write("grades.csv", "Identifier,Full name,Grade,Maximum\nParticipant 77,a,,1\n");
    desk.hanoi("grade 77 --only predict-counts --gradebook grades.csv");
    assert_says(desk.read("grades-marked.csv"), "Participant 77,a,1,1");
}

#[test]
fn gradescope_names_no_marking_case() {
    let desk = Desk::new();
    desk.write("a/count-copies.rs", counting_after("assert!(copies != 9, \"{copies}\");"));
    desk.hanoi("grade a --only count-copies --gradescope results.json --feedback out");
    assert_says(desk.read("out/a.txt"), "count(0, 9)");
    let results = desk.read("results.json");
    assert!(results.contains("every practice case") && !results.contains('9'), "{results}");
}

#[test]
fn a_prediction_saved_as_windows_1252_passes_at_home_and_in_marking() {
    let desk = Desk::handout("predict-counts");
    let sheet = b"moves: 63 # d\xe9placements\ncalls: 63\ndepth: 6\n";
    desk.write("answers/predict-counts.txt", sheet);
    assert_eq!(desk.hanoi("exercise predict-counts").code, Some(0));

    // `hand-in` judges a file that it finds elsewhere, too.
    fs::remove_file(desk.path("answers/predict-counts.txt")).unwrap();
    desk.write("predict-counts.txt", sheet);
    assert_says(desk.hanoi("hand-in").stdout, "1 of 1 passed");
    assert_says(desk.hanoi("grade hand-in.zip --handout .").stdout, "hand-in,1,1,\n");
}

#[test]
fn gradescope_is_told_why_there_is_no_mark() {
    let desk = Desk::new();
    desk.write("a/count-copies.rs", counting_after(""));
    for (flags, words) in
        [("--only count-copies", "rustup.rs"), ("--only count-cop", "did you mean")]
    {
        let mut grade = desk.command(&format!("grade a {flags} --gradescope results.json"));
        assert_eq!(crate::common::finish(grade.env("PATH", "")).code, Some(2));
        let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
        assert_says(&results["output"], "Not graded");
        assert_says(&results["output"], words);
    }
}

#[test]
fn hand_in_finds_the_files_that_grade_would() {
    let desk = Desk::handout("predict-moves,predict-counts");
    desk.write("answers/Predict_Moves (1).txt.txt", source("predict-moves/solution.txt"));
    fs::remove_file(desk.path("answers/predict-counts.txt")).unwrap();
    desk.write("predict-counts.txt", source("predict-counts/solution.txt"));
    let said = desk.hanoi("hand-in").stdout;
    assert_says(&said, "2 of 2 passed");
    assert_says(&said, "Note: Predict_Moves (1).txt.txt was taken to be predict-moves.txt.");
    assert_says(desk.hanoi("grade hand-in.zip --handout .").stdout, "hand-in,1,1,2,\n");

    // What is undone is not brought back from the earlier hand-in.
    fs::remove_file(desk.path("predict-counts.txt")).unwrap();
    desk.hanoi("hand-in");
    assert_says(desk.hanoi("grade hand-in.zip --handout .").stdout, "hand-in,1,0,1,missing");
}
