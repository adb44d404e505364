//! What one student may send.

use super::*;

/// The row of one student who sent `upload`, beside one whose hand-in is fine.
fn row_for(upload: &[u8]) -> String {
    let rows = rows(&[("a.zip", upload), ("b.zip", &hand_in(RIGHT))], "");
    assert_eq!(rows[1..], ["b,1,1,"]);
    rows[0].clone()
}

#[test]
fn what_can_be_rescued_is_graded_with_a_note() {
    let utf16: Vec<u8> =
        [0xFF, 0xFE].into_iter().chain(RIGHT.iter().flat_map(|&it| [it, 0])).collect();
    for (upload, note) in [
        (hand_in(&utf16), ""),
        (hand_in(b"# \xe9l\xe8ve\nmoves: 63\ncalls: 63\ndepth:\n6\n"), ""),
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
        (zip(&[(ANSWER, RIGHT), ("old/answers/predict-counts.txt", WRONG)]), "a different copy"),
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
        (nested, "too many"),
    ] {
        let row = row_for(&upload);
        assert!(row.starts_with("a,0,0,") && row.contains(reason), "{reason}: {row}");
    }
}

#[test]
fn what_may_be_right_gets_no_mark_and_a_reason() {
    let unmarked_utf_16: Vec<u8> = RIGHT.iter().flat_map(|&it| [it, 0]).collect();
    for (upload, reason) in [
        (hand_in(&unmarked_utf_16), "not UTF-8"),
        (hand_in(b"moves:\xa063\ncalls: 63\ndepth: 6\n"), "not UTF-8"),
        (zip(&[("hand-in.json", br#"{"format": 2}"#), (FILE, RIGHT)]), "newer hanoi"),
    ] {
        let row = row_for(&upload);
        assert!(row.starts_with("a,,,") && row.contains(reason), "{reason}: {row}");
    }
}

#[test]
fn zips_inside_zips_share_one_allowance() {
    // Each says that it holds 60 MB, so the second is refused before a byte of it is read.
    let mut upload = zip(&[("1.zip", &zip(&[])), ("2.zip", &hand_in(RIGHT))]);
    for at in 0..upload.len() - 51 {
        if upload[at..].starts_with(b"PK\x01\x02") && upload[at + 47..].starts_with(b".zip") {
            upload[at + 24..at + 28].copy_from_slice(&(60u32 << 20).to_le_bytes());
        }
    }
    assert_says(
        row_for(&upload),
        "2.zip cannot be opened: zips inside zips may hold 100 MB in all",
    );
}

#[test]
fn what_windows_compresses_with_deflate64_is_read() {
    // A short text is the same in Deflate and Deflate64, so only the method's number differs.
    let mut upload = zip(&[(FILE, RIGHT)]);
    let index = upload.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    for at in [8, index + 10] {
        assert_eq!(std::mem::replace(&mut upload[at], 9), 8);
    }
    assert_eq!(row_for(&upload), "a,1,1,");
}

#[cfg(unix)]
#[test]
fn a_link_to_another_answer_is_not_followed() {
    let download = Download::of(&[("a/predict-counts.txt", RIGHT), ("b/notes", b"")]);
    let [a, b] = ["a", "b"].map(|name| download.0.path().join("top").join(name).join(FILE));
    std::os::unix::fs::symlink(a, b).unwrap();
    assert_says(
        download.rows("", None).unwrap().join("\n"),
        "a,1,1,\nb,0,0,\"predict-counts.txt is a link",
    );
}
