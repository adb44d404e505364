//! The shapes that a class's work arrives in.

use super::*;

const LOST: &str = "0,0,wrong result: predict-counts";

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
fn namesakes_without_ids_get_a_row_each() {
    let files = [("a/predict-counts.txt", RIGHT), ("a.zip", &hand_in(WRONG))];
    assert_eq!(rows(&files, ""), ["a,1,1,", "a.zip,0,0,wrong result: predict-counts"]);
}

#[test]
fn a_canvas_download() {
    let download = zip(&[
        ("élèveun_11_901_hand-in-1.zip", &hand_in(RIGHT)),
        ("élèveun_11_902_report.docx", &document()),
        ("student_LATE_12_903_predict-counts-2.txt", RIGHT),
        ("student_13_text.html", b"<p>Sorry</p>"),
    ]);
    // The download's own name is no student's, however it looks.
    let download = Download::of(&[("cs_101_2026_submissions.zip", &download)]);
    for path in ["", "cs_101_2026_submissions.zip"] {
        assert_eq!(
            download.rows(path, None).unwrap(),
            [
                "student,12,1,1,late; predict-counts-2.txt was taken to be predict-counts.txt",
                "student,13,0,0,\"no answer file was found; not named after an exercise, so not \
                 used: text.html; missing: predict-counts\"",
                "élèveun,11,1,1,",
            ]
        );
    }
    let [(loose, _), _, (zipped, contents)] = &download.feedback_files("")[..] else { panic!() };
    assert_eq!(
        [loose, zipped],
        ["student_LATE_12_903_feedback.txt", "élèveun_11_901_feedback.zip"]
    );
    let mut feedback = ::zip::ZipArchive::new(Cursor::new(contents)).unwrap();
    assert_says(std::io::read_to_string(feedback.by_index(0).unwrap()).unwrap(), "Total: 1 of 1");
}

#[test]
fn of_two_uploads_the_later_is_graded_even_if_it_is_worse() {
    let (right, wrong) = (hand_in(RIGHT), hand_in(WRONG));
    let files: Files = &[
        ("a_1_99_hand-in.zip", &wrong),
        ("a_1_100_hand-in-1.zip", &right),
        ("b_2_93_draft.zip", &right),
        ("b_2_94_final.zip", &wrong),
        ("c_3_95_hand-in.zip", &right),
    ];
    let rows = rows(files, "");
    assert_eq!(
        rows[0],
        "a,1,1,1,\"the later upload hand-in-1.zip was graded, and not hand-in.zip\""
    );
    assert!(
        rows[1].starts_with("b,2,0,0,\"the later upload final.zip") && rows.len() == 3,
        "{rows:?}"
    );
    assert_eq!(Download::of(files).feedback_files("")[0].0, "a_1_100_feedback.zip");

    let blind =
        ["anon_aB_91_draft.zip", "anon_aB_92_final.zip", "anon_cD_93_x.zip", "anon_eF_94_x.zip"];
    let blind = self::rows(&blind.map(|name| (name, &right[..])), "");
    assert!(
        blind[0].starts_with("anon,aB,1,1,\"the later upload") && blind.len() == 3,
        "{blind:?}"
    );

    let same_name = [files, &[("c_3_96_hand-in.zip", &wrong)]].concat();
    assert!(self::rows(&same_name, "")[2].starts_with("c,3,0,0,\"the later upload"));

    let files: Files =
        &[("a/hand-in (1).zip", &right), ("a/hand-in.zip", &wrong), ("b.zip", &right)];
    assert!(self::rows(files, "")[0].starts_with("a,1,1,\"of several hand-ins, the later"));
}

#[test]
fn numbers_in_a_groups_name_or_a_files_are_not_ids() {
    let right = hand_in(RIGHT);
    let rows = |names: [&str; 2]| rows(&names.map(|name| (name, &right[..])), "");
    assert_eq!(
        rows(["lab_1_41_901_x.zip", "lab_2_44_904_x.zip"]),
        ["lab_1,41,1,1,", "lab_2,44,1,1,"]
    );
    assert_eq!(rows(["lab_1_41_901_x.zip", "red_44_904_x.zip"]), ["lab_1,41,1,1,", "red,44,1,1,"]);
    assert_eq!(rows(["a_41_901_2026_x.zip", "b_44_904_x.zip"]), ["a,41,1,1,", "b,44,1,1,"]);
    let guessed = rows(["a_41_901_2026_x.zip", "b_44_904_2026_x.zip"]);
    assert!(guessed[1].starts_with("b,44,1,1,") && guessed[1].contains("check the id"));
}

#[test]
fn names_that_only_look_like_canvas_get_a_row_each() {
    let (right, wrong) = (hand_in(RIGHT), hand_in(WRONG));
    for (stems, end, [first, second]) in [
        (["cs_101_1_a", "cs_101_1_b"], ".zip", [&right[..], &wrong]),
        (["week_1_20260001_a", "week_1_20260002_b"], ".zip", [&right, &wrong]),
        (["week_1_21_student-1", "week_1_22_student-2"], ".zip", [&right, &wrong]),
        (["cs_101_1_a", "cs_101_1_b"], "/predict-counts.txt", [RIGHT, WRONG]),
        (["week_1_21_hand-in", "week_1_22_hand-in"], ".zip", [&right, &wrong]),
    ] {
        let [a, b] = stems.map(|stem| format!("{stem}{end}"));
        let files = [(a.as_str(), first), (&b, second), ("week_2_23_c.zip", &right)];
        let wanted = [
            format!("{},1,1,", stems[0]),
            format!("{},{LOST}", stems[1]),
            "week_2_23_c,1,1,".into(),
        ];
        assert_eq!(rows(&files, ""), wanted);
        assert_eq!(rows(&files[..2], ""), wanted[..2]);
        assert_eq!(rows(&[("class.zip", &zip(&files))], ""), wanted);
    }
    assert_eq!(rows(&[("cs_101_1_a.zip", &right), ("cs_101_1_b.rar", b"Rar!")], "").len(), 2);
    let loose =
        rows(&[("w_1_21_predict-counts.txt", RIGHT), ("w_1_22_predict-counts.txt", WRONG)], "");
    assert!(loose[0].starts_with("w_1_21_predict-counts,1,1,") && loose.len() == 2, "{loose:?}");
    let one_id = ["am_1_21_a.zip", "am_1_22_b.zip", "pm_1_23_c.zip"].map(|name| (name, &right[..]));
    assert_eq!(rows(&one_id, ""), ["am_1_21_a,1,1,", "am_1_22_b,1,1,", "pm_1_23_c,1,1,"]);
    let one_among_others = ["a.zip", "b.zip", "c_1_2_x.zip"].map(|name| (name, &right[..]));
    assert_eq!(rows(&one_among_others, ""), ["a,1,1,", "b,1,1,", "c_1_2_x,1,1,"]);
}

#[test]
fn a_moodle_download() {
    let download = zip(&[
        ("Student A_7_assignsubmission_file/hand-in.zip", &hand_in(RIGHT)),
        ("Student A_7_assignsubmission_onlinetext/onlinetext.html", b"Hello"),
        ("Student A_8_assignsubmission_file_/hand-in.zip", &hand_in(WRONG)),
        ("student_c_9_assignsubmission_file_hand-in.zip", &hand_in(RIGHT)),
        (".dot_10_assignsubmission_file/hand-in.zip", &hand_in(RIGHT)),
        ("Default group_assignsubmission_file/hand-in.zip", &hand_in(RIGHT)),
    ]);
    let download = Download::of(&[("course.zip", &download)]);
    assert_eq!(
        download.rows("course.zip", None).unwrap(),
        [
            ".dot,10,1,1,",
            "Default group,,1,1,",
            "Student A,7,1,1,",
            &format!("Student A,8,{LOST}"),
            "student_c,9,1,1,"
        ]
    );
    assert_eq!(
        download.feedback_files("course.zip")[2].0,
        "Student A_7_assignsubmission_file_feedback.txt"
    );
}

#[test]
fn strays_beside_a_class_or_its_sections_are_listed() {
    let (right, wrong) = (hand_in(RIGHT), hand_in(WRONG));
    let class = zip(&[("a.zip", &right), ("b.zip", &wrong)]);
    let wanted = ["a,1,1,", &format!("b,{LOST}"), "c,1,1,", "d,1,1,"];
    let classes: [(Files, usize, &str); 4] = [
        (&[("a.zip", &right), ("b.zip", &wrong)], 2, "plain"),
        (&[("class/a.zip", &right), ("class/b.zip", &wrong)], 2, "plain"),
        (&[("submissions.zip", &class)], 2, "plain"),
        (
            &[("1.zip", &class), ("2/c.zip", &right), ("2/d/predict-counts.txt", RIGHT)],
            4,
            "sections",
        ),
    ];
    for (files, students, layout) in classes {
        let download = Download::of(files);
        download.write("README.txt", b"Week 1");
        download.write("roster.docx", &document());
        assert_eq!(download.rows("", None).unwrap(), wanted[..students]);
        let account = download.grade("", None, |class, _| class.account()).unwrap();
        assert_says(&account, &format!("Layout: {layout} "));
        assert_says(&account, &format!("Found {students} students."));
        assert!(account.ends_with(":\n    top/README.txt\n    top/roster.docx\n"), "{account}");
    }
}

#[test]
fn real_doubt_is_refused_and_each_way_out_works() {
    use Layout::{Plain, Sections, Single};
    let canvas = Layout::Download(hanoi_marking::System::Canvas);
    let right = &hand_in(RIGHT)[..];
    let doubts: [(Files, [(Layout, usize); 2]); 5] = [
        (&[("a.zip", right), ("b.zip", right), (ANSWER, RIGHT)], [(Plain, 2), (Single, 1)]),
        (
            &[("a_1_91_draft.zip", right), ("a_1_92_final.zip", right), ("b_2_93_x.zip", right)],
            [(Plain, 3), (canvas, 2)],
        ),
        (
            &[("x/a.zip", right), ("x/b.zip", right), ("y/c.zip", right)],
            [(Plain, 2), (Sections, 3)],
        ),
        (
            &[("x/a.zip", right), ("x/b.zip", right), ("y/a.zip", right), ("y/b.zip", right)],
            [(Plain, 2), (Sections, 4)],
        ),
        (
            &[("x/a.zip", right), ("x/b/essay.pdf", b"%PDF"), ("README.txt", b"")],
            [(Plain, 2), (Single, 1)],
        ),
    ];
    for (files, ways_out) in doubts {
        let download = Download::of(files);
        let refusal = download.rows("", None).unwrap_err();
        for (layout, students) in ways_out {
            assert_says(&refusal, &format!("--layout {}", layout.name()));
            assert_eq!(download.rows("", Some(layout)).unwrap().len(), students, "{refusal}");
        }
    }
}

#[test]
fn a_download_beside_itself_unpacked_is_refused() {
    let files: Files = &[("a_1_91_x.zip", &hand_in(RIGHT)), ("b_2_92_x.zip", &hand_in(RIGHT))];
    let download = Download::of(&[("all.zip", &zip(files))]);
    files.iter().for_each(|(name, contents)| download.write(format!("all/{name}"), contents));
    assert_says(download.rows("", None).unwrap_err(), "a (1) is here twice");
}

#[test]
fn two_entries_with_one_name_are_refused() {
    let mut class = zip(&[("student-a.zip", &hand_in(RIGHT)), ("student-b.zip", &hand_in(WRONG))]);
    while let Some(at) = class.windows(9).position(|name| name == b"student-b") {
        class[at + 8] = b'a';
    }
    assert_says(
        Download::of(&[("class.zip", &class)]).rows("class.zip", None).unwrap_err(),
        "two entries with one name",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let download = Download::of(&[]);
    download.write(Path::new(OsStr::from_bytes(b"r\xe8")).join(FILE), RIGHT);
    download.write(Path::new(OsStr::from_bytes(b"r\xe9")).join(FILE), WRONG);
    assert_eq!(download.rows("", None).unwrap(), ["r\\xe8,1,1,", &format!("r\\xe9,{LOST}")]);
}

#[test]
fn names_stay_text_and_stay_apart() {
    let names = ["=1+1", "@a,\"b\"", "a;=1", "x", "X", "y\u{1b}[2J", "＝1"]
        .map(|name| format!("{name}/{FILE}"));
    let class = zip(&names.each_ref().map(|name| (name.as_str(), RIGHT)));
    let download = Download::of(&[("class.zip", &class)]);
    let cells = ["'=1+1", "\"'@a,\"\"b\"\"\"", "a;'=1", "X", "x", "y\\u{1b}[2J", "'＝1"];
    assert_eq!(download.rows("class.zip", None).unwrap(), cells.map(|cell| format!("{cell},1,1,")));
    let files: Vec<String> =
        download.feedback_files("class.zip").into_iter().map(|it| it.0).collect();
    assert_eq!(
        files,
        ["=1+1", "@a,-b-", "a;=1", "X", "x-2", "y-[2J", "＝1"].map(|it| format!("{it}.txt"))
    );
}
