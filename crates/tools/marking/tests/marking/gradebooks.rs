//! Filling in a gradebook changes the marks' cells, and no other byte.

use hanoi_marking::Gradebook;

use super::*;

/// Each `{…}` is a cell that is to change: `{old>new}`.
const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Quiz (7),Week 1 (8),Current Score
,,,,,Manual Posting,
    Points Possible,,,,2.00,1.50,(read only)
\"001, élève\",41,s001,\"A\",1.00,{>1.5},50.00
\"002, student\",42,s002,A,EX,{1.00>0},50.00
\"003, student\",43,s003,A,,EX,
\"004, student\",44,s004,A,,,
\"005, student\",45,s005,A,,1.50,
";
const MOODLE: &str = "\
\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Feedback comments\"
\"Participant 7\",\"student 1\",Submitted,{>1.5},3.00,\"Good; see
line two\"
\"Participant 8\",\"student 2\",Submitted,{>0},3.00,
\"Participant 9\",\"student 3\",\"No submission\",,3.00,
";

fn before_and_after(text: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = text.split(['{', '}']).enumerate();
        parts
            .map(|(at, part)| if at % 2 == 1 { part.split('>').nth(side).unwrap() } else { part })
            .collect()
    })
}

fn fill(
    files: &[(&str, &[u8])],
    export: &[u8],
    column: Option<&str>,
) -> Result<(Vec<u8>, String), String> {
    let download = Download::of(files);
    let path = download.0.path().join("export.csv");
    fs::write(&path, export).unwrap();
    let gradebook = Gradebook::open(&path, column).map_err(|error| format!("{error:#}"))?;
    download.grade_for(&exercises("predict-counts=1.5"), "", None, |class, marks| {
        gradebook.ensure_it_is_for(class).map_err(|error| error.to_string())?;
        let filled = gradebook.fill(marks);
        Ok((filled.contents, filled.report))
    })?
}

const FROM_CANVAS: Files = &[
    ("a_41_901_predict-counts.txt", RIGHT),
    ("b_42_902_predict-counts.txt", WRONG),
    ("c_43_903_predict-counts.txt", RIGHT),
    ("e_45_905_predict-counts.txt", RIGHT),
    ("f_46_906_predict-counts.txt", RIGHT),
];
const FROM_MOODLE: Files = &[
    ("student 1_7_assignsubmission_file/predict-counts.txt", RIGHT),
    ("student 2_8_assignsubmission_file/predict-counts.txt", WRONG),
];

/// Asserts that just the marked cells of `text` change, and returns the report.
#[track_caller]
fn assert_fills(files: Files, text: &str, column: Option<&str>) -> String {
    let [before, after] = before_and_after(text);
    let (contents, report) = fill(files, before.as_bytes(), column).unwrap();
    assert_eq!(String::from_utf8(contents).unwrap(), after);
    report
}

#[test]
fn canvas() {
    let report = assert_fills(FROM_CANVAS, CANVAS, Some("week 1"));
    assert_says(&report, "export-marked.csv, with 2 cells changed in \"Week 1 (8)\"");
    assert_says(&report, "No submission, so left as it was:\n    004, student (44)\n\n");
    assert_says(&report, "by hand:\n    f (46): 1.5\n\n");
    assert_says(&report, "so left as it was:\n    003, student (43): EX\n\n");
    assert!(
        report.ends_with("replaced:\n    002, student (42): 1 is now 0\n")
            && !report.contains("Warning")
    );
}

#[test]
fn moodle() {
    let report = assert_fills(FROM_MOODLE, MOODLE, None);
    assert_says(&report, "add up to 1.5, but the column's maximum is 3");
    assert_says(&report, "No submission, so left as it was:\n    student 3 (9)\n");
    assert_says(&report, "after the import:\n    student 2 (8)\n");

    // The commas that are left are in the numbers and the comments.
    let semicolons =
        MOODLE.replace(',', ";").replace('.', ",").replace('"', "").replace("; see\n", ", a, b, ");
    assert_fills(FROM_MOODLE, &semicolons, None);
}

#[test]
fn moodle_in_german_keeps_its_decimal_comma() {
    let text =
        "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in7,student 1,Ja,{>\"1,5\"},\"3,00\"";
    assert_fills(FROM_MOODLE, text, Some("Bewertung"));
    assert_says(fill(FROM_MOODLE, text.as_bytes(), None).unwrap_err(), "--column: ID, Name");
}

#[test]
fn a_moodle_groups_mark_goes_to_its_members_and_not_to_the_participant_with_its_id() {
    let files: Files = &[
        ("Group A_7_assignsubmission_file/predict-counts.txt", RIGHT),
        ("Default group_assignsubmission_file/predict-counts.txt", WRONG),
    ];
    let text = "Identifier,Full name,Status,Group,Grade,Maximum grade\n\
                Participant 7,student 1,Submitted,Group B,,1.50\n\
                Participant 8,student 2,Submitted,Group A,{>1.5},1.50\n\
                Participant 9,student 3,Submitted,Group A,{>1.5},1.50\n\
                Participant 10,student 4,Submitted,Default group,{>0},1.50\n";
    assert_fills(files, text, None);
}

#[test]
fn an_export_that_has_been_through_excel() {
    let semicolons =
        CANVAS.replace(", ", "|").replace(',', ";").replace('|', ", ").replace('.', ",");
    for text in [
        CANVAS.replace('\n', "\r\n"),
        CANVAS.replace('\n', "\r"),
        CANVAS.replace('\n', "\n\n") + ",,,,,,\n",
        CANVAS.replace(",41,", ",41.0,").replace(",50.00", ""),
        CANVAS.replace("\"A\",1.00,{>1.5},50.00", "A{>,,1.5}"),
        format!("{{Marks,,,\n\n>}}{CANVAS}"),
        format!("\u{feff}{{sep=;\r\n>}}{semicolons}"),
        CANVAS.replace(',', "\t"),
    ] {
        let report = assert_fills(FROM_CANVAS, &text, Some("Week 1 (8)"));
        assert_eq!(report.contains("tabs, which Canvas does not import"), text.contains('\t'));
    }
    let [before, after] = before_and_after(CANVAS);
    let filled = |export: Vec<u8>| fill(FROM_CANVAS, &export, Some("Week 1")).unwrap().0;
    let latin1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    assert_eq!(filled(latin1(&before)), latin1(&after));
    let utf16 = format!("\u{feff}{before}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(filled(utf16), format!("\u{feff}{after}").into_bytes());
}

#[test]
fn only_the_columns_that_canvas_finds_by_heading_may_be_moved() {
    let columns = [
        ["Student", "Points Possible", "a"],
        ["ID", "", "41"],
        ["SIS Login ID", "", "s001"],
        ["Section", "", "A"],
        ["Quiz (7)", "2", "1"],
        ["Week 1 (8)", "1.5", "{>1.5}"],
    ];
    let export = |order: [usize; 6]| {
        [0, 1, 2].map(|row| order.map(|column| columns[column][row]).join(",")).join("\n")
    };
    assert_fills(FROM_CANVAS, &export([0, 1, 2, 3, 5, 4]), Some("Week 1"));
    for order in [[5, 4, 3, 2, 1, 0], [1, 0, 2, 3, 4, 5], [0, 2, 1, 3, 4, 5], [0, 1, 2, 5, 3, 4]] {
        let [before, _] = before_and_after(&export(order));
        assert_says(
            fill(FROM_CANVAS, before.as_bytes(), Some("Week 1")).unwrap_err(),
            "Canvas imports a gradebook only if it starts with Student, ID, SIS Login ID, Section. Put",
        );
    }
}

#[test]
fn one_late_hand_in_changes_one_cell_and_may_be_named_after_a_login() {
    let text = before_and_after(CANVAS)[1].replace("s004,A,,,", "s004,A,,{>1.5},");
    for name in ["d_LATE_44_990_hand-in.zip", "S004.zip", "44.zip"] {
        let report = assert_fills(&[(name, &hand_in(RIGHT))], &text, Some("Week 1"));
        assert!(!report.contains("001"), "{report}");
    }
}

#[test]
fn slips_are_refused_with_the_way_out() {
    for (files, export, column, words) in [
        (FROM_CANVAS, CANVAS, None, "--column: \"Quiz (7)\", \"Week 1 (8)\""),
        (FROM_CANVAS, CANVAS, Some("Weak 1"), "did you mean \"Week 1\"?"),
        (FROM_CANVAS, CANVAS, Some("ID"), "no column \"ID\" for marks"),
        (FROM_CANVAS, MOODLE, None, "has no row for a (41) or anybody else"),
        (FROM_MOODLE, MOODLE, Some("Full name"), "not a grade in points"),
        (FROM_MOODLE, "student,id,x,total,note\ns1,7,1,1,\n", None, "neither"),
        (FROM_MOODLE, "", None, "neither"),
        (FROM_MOODLE, "PK\x03\x04", None, "save it as CSV"),
    ] {
        assert_says(
            fill(files, before_and_after(export)[0].as_bytes(), column).unwrap_err(),
            words,
        );
    }
}
