//! The shapes that a class's work arrives in. A prediction needs no compiler, so these use one.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use hanoi_classroom::{CAPS, Judge, catalogue};
use hanoi_marking::marks::{self, Marks};
use hanoi_marking::submission;
use zip::{ZipWriter, write::SimpleFileOptions};

const FILE: &str = "predict-counts.txt";
const ANSWER: &str = "answers/predict-counts.txt";
const RIGHT: &[u8] = b"moves: 63\ncalls: 63\ndepth: 6\n";
const WRONG: &[u8] = b"moves: 64\ncalls: 63\ndepth: 6\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn hand_in(answer: &[u8]) -> Vec<u8> {
    zip(&[("hand-in.json", br#"{"format": 1}"#), (ANSWER, answer)])
}

fn report<T>(path: &Path, report: impl Fn(&Marks) -> T) -> T {
    let exercises = catalogue::Choice { only: vec!["predict-counts".into()], ..Default::default() }
        .exercises()
        .unwrap();
    let class = submission::find(path, &exercises, &[]).unwrap();
    report(&marks::grade(&class, &exercises, &Judge::new(CAPS), &|| ()).unwrap())
}

/// Writes `files` in a new folder, and grades what is at `path` in it.
fn graded<T>(files: &[(&str, &[u8])], path: &str, view: impl Fn(&Marks) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }
    report(&folder.path().join(path), view)
}

/// The CSV, without its header.
fn rows(files: &[(&str, &[u8])], path: &str) -> Vec<String> {
    graded(files, path, |marks| marks.csv().unwrap().lines().skip(1).map(String::from).collect())
}

/// The row of one student who sent `upload`, beside one whose hand-in is fine.
fn row_for(upload: &[u8]) -> String {
    let rows = rows(&[("a.zip", upload), ("b.zip", &hand_in(RIGHT))], "");
    assert_eq!(rows[1..], ["b,1,1,"]);
    rows[0].clone()
}

#[test]
fn one_student_in_any_wrapping() {
    let (plain, foldered) = (hand_in(RIGHT), zip(&[("week 1/answers/predict-counts.txt", RIGHT)]));
    for (file, contents, path) in [
        ("a.zip", &plain[..], "a.zip"),
        ("a.zip", &foldered, "a.zip"),
        ("a.zip", &plain, ""),
        ("a/hand-in.zip", &plain, "a"),
        ("a/hand-in.zip", &plain, ""),
        ("a/answers/predict-counts.txt", RIGHT, "a"),
        ("a/answers/predict-counts.txt", RIGHT, ""),
        ("a/predict-counts.txt", RIGHT, "a"),
    ] {
        assert_eq!(rows(&[(file, contents)], path), ["a,1,1,"], "{file} at {path:?}");
    }
}

#[test]
fn a_class_in_any_wrapping() {
    let class =
        zip(&[("class/a.zip", &hand_in(RIGHT)), ("class/B/answers/predict-counts.txt", WRONG)]);
    for path in ["", "all.zip"] {
        let files = [("all.zip", &class[..]), (".DS_Store", b"")];
        assert_eq!(rows(&files, path), ["a,1,1,", "B,0,0,wrong result: predict-counts"]);
    }
}

#[test]
fn a_canvas_download() {
    let download = zip(&[
        ("élèveun_11_901_hand-in-1.zip", &hand_in(RIGHT)),
        ("élèveun_11_902_notes.pdf", b"%PDF"),
        ("student_LATE_12_903_predict-counts-2.txt", RIGHT),
        ("student_13_text.html", b"<p>Sorry</p>"),
    ]);
    // The download's own name is no student's, however it looks.
    let files = [("cs_101_2026_submissions.zip", &download[..])];
    assert_eq!(
        rows(&files, files[0].0),
        [
            "student,12,1,1,late; predict-counts-2.txt was taken to be predict-counts.txt",
            "student,13,0,0,\"no answer file was found; not named after an exercise, so not used: \
             text.html; missing: predict-counts\"",
            "élèveun,11,1,1,\"graded together, by their Canvas id: hand-in-1.zip, notes.pdf\"",
        ]
    );
    let names = graded(&files, "", |marks| marks.feedback_file_names());
    assert_eq!(names[2], "élèveun_11_901_feedback.txt");
}

#[test]
fn names_that_only_look_like_canvas_get_a_row_each() {
    let (right, wrong) = (hand_in(RIGHT), hand_in(WRONG));
    for (stems, end, [first, second]) in [
        (["week_1_20260001_a", "week_1_20260002_b"], ".zip", [&right[..], &wrong]),
        (["cs_101_1_a", "cs_101_1_b"], ".zip", [&right, &wrong]),
        (["cs_101_1_a", "cs_101_1_b"], "/predict-counts.txt", [RIGHT, WRONG]),
        (["week_1_21_hand-in", "week_1_22_hand-in"], ".zip", [&right, &wrong]),
        (["week_1_21_predict-counts", "week_1_22_predict-counts"], ".txt", [RIGHT, WRONG]),
    ] {
        let [a, b] = stems.map(|stem| format!("{stem}{end}"));
        let files = [(a.as_str(), first), (&b, second), ("week_2_23_c.zip", &right)];
        let wanted = [
            format!("{},1,1,", stems[0]),
            format!("{},0,0,wrong result: predict-counts", stems[1]),
            "week_2_23_c,1,1,".to_owned(),
        ];
        assert_eq!(rows(&files, ""), wanted);
        assert_eq!(rows(&files[..2], ""), wanted[..2]);
        assert_eq!(rows(&[("class.zip", &zip(&files))], ""), wanted);
    }
    assert_eq!(rows(&[("cs_101_1_a.zip", &right), ("cs_101_1_b.rar", b"Rar!")], "").len(), 2);
    let one_among_others = ["a.zip", "b.zip", "c_1_2_x.zip"].map(|name| (name, &right[..]));
    assert_eq!(rows(&one_among_others, ""), ["a,1,1,", "b,1,1,", "c_1_2_x,1,1,"]);
}

#[test]
fn two_hand_ins_under_one_canvas_id_are_graded_apart_and_the_rest_keep_their_ids() {
    let right = hand_in(RIGHT);
    let names = ["a_1_91_x.zip", "a_1_92_y.zip", "b_2_93_x.zip", "c_3_94_x.zip"];
    let note = "graded apart from other work that has the same Canvas id";
    assert_eq!(
        rows(&names.map(|name| (name, &right[..])), ""),
        [
            &format!("a_1_91_x,,1,1,{note}"),
            &format!("a_1_92_y,,1,1,{note}"),
            "b,2,1,1,",
            "c,3,1,1,"
        ]
    );
}

#[test]
fn a_moodle_download() {
    let download = zip(&[
        ("Student A_7_assignsubmission_file/hand-in.zip", &hand_in(RIGHT)),
        ("Student A_7_assignsubmission_onlinetext/onlinetext.html", b"Hello"),
        ("Student A_8_assignsubmission_file_/hand-in.zip", &hand_in(WRONG)),
        ("student_c_9_assignsubmission_file_hand-in.zip", &hand_in(RIGHT)),
    ]);
    let files = [("course.zip", &download[..])];
    assert_eq!(
        graded(&files, "course.zip", |marks| marks.csv().unwrap()),
        "student,id,predict-counts,total,note\nStudent A,7,1,1,\n\
         Student A,8,0,0,wrong result: predict-counts\nstudent_c,9,1,1,\n"
    );
    let names = graded(&files, "course.zip", |marks| marks.feedback_file_names());
    assert_eq!(names[0], "Student A_7_assignsubmission_file_feedback.txt");
}

#[test]
fn what_can_be_rescued_is_graded_with_a_note() {
    let utf16: Vec<u8> =
        [0xFF, 0xFE].into_iter().chain(RIGHT.iter().flat_map(|&it| [it, 0])).collect();
    for (upload, note) in [
        (hand_in(&utf16), ""),
        (hand_in(&utf16[2..]), ""),
        (hand_in(b"# \xe9l\xe8ve\nmoves:\xa063\ncalls: \x9363\x94\ndepth:\xa0\n6\n"), ""),
        (zip(&[("answers\\predict-counts.txt", RIGHT)]), ""),
        (
            zip(&[
                (ANSWER, RIGHT),
                ("backups/predict-counts.txt", WRONG),
                ("__MACOSX/predict-counts.txt", WRONG),
            ]),
            "",
        ),
        (zip(&[("hand-in.zip", &hand_in(RIGHT))]), "zipped twice"),
        (zip(&[("Predict_Counts (1).txt.txt", RIGHT)]), "was taken to be"),
        (zip(&[(ANSWER, RIGHT), ("hand-in.zip", &hand_in(WRONG))]), "a different copy"),
        (zip(&[(ANSWER, RIGHT), ("../../predict-counts.txt", WRONG)]), "lead out of the zip"),
    ] {
        let row = row_for(&upload);
        assert!(row.starts_with("a,1,1,") && row.contains(note), "{row}");
        assert_eq!(row == "a,1,1,", note.is_empty(), "{row}");
    }
}

#[test]
fn what_cannot_gets_nothing_and_a_reason() {
    let whole = hand_in(RIGHT);
    let nested = (0..12).fold(whole.clone(), |inner, _| zip(&[("again.zip", &inner)]));
    for (upload, reason) in [
        (Vec::new(), "corrupt"),
        (whole[..whole.len() / 2].to_vec(), "corrupt"),
        (zip(&[]), "no answer file"),
        (zip(&[("homework.txt", RIGHT)]), "not used: homework.txt"),
        (hand_in(&[RIGHT, &[b' '; 300_000]].concat()), "too large"),
        (
            zip(&[("x/predict-counts.txt", RIGHT), ("y/predict-counts.txt", WRONG)]),
            "different copies",
        ),
        (zip(&[("hand-in.json", br#"{"format": 2}"#), (FILE, RIGHT)]), "newer hanoi"),
        (nested, "too many"),
    ] {
        let row = row_for(&upload);
        assert!(row.starts_with("a,0,0,") && row.contains(reason), "{reason}: {row}");
    }
}

#[test]
fn names_stay_text_and_stay_apart() {
    let names = ["=1+1", "@a,\"b\"", "x", "X", "y\u{1b}[2J"].map(|name| format!("{name}/{FILE}"));
    let class = zip(&names.each_ref().map(|name| (name.as_str(), RIGHT)));
    let files = [("class.zip", &class[..])];
    assert_eq!(
        rows(&files, "class.zip"),
        ["'=1+1,1,1,", "\"'@a,\"\"b\"\"\",1,1,", "X,1,1,", "x,1,1,", "y\\u{1b}[2J,1,1,"]
    );
    assert_eq!(
        graded(&files, "class.zip", |marks| marks.feedback_file_names()),
        ["=1+1.txt", "@a,-b-.txt", "X.txt", "x-2.txt", "y-[2J.txt"]
    );
}

#[test]
fn namesakes_without_ids_get_a_row_each() {
    let files = [("a/predict-counts.txt", RIGHT), ("a.zip", &hand_in(WRONG))];
    assert_eq!(rows(&files, ""), ["a,1,1,", "a.zip,0,0,wrong result: predict-counts"]);
}

#[cfg(unix)]
#[test]
fn a_link_to_another_answer_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a", "b"].map(|name| folder.path().join(name));
    [&a, &b].iter().for_each(|student| fs::create_dir(student).unwrap());
    fs::write(a.join(FILE), RIGHT).unwrap();
    std::os::unix::fs::symlink(a.join(FILE), b.join(FILE)).unwrap();
    let csv = report(folder.path(), |marks| marks.csv().unwrap());
    assert!(csv.contains("a,1,1,\nb,0,0,\"predict-counts.txt is a link"), "{csv}");
}
