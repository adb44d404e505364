//! What terminals, shells, editors and spreadsheets do to a list.

use crate::common::{LETTERS, assert_solves, print, read, read_with, solution};
use hanoi_notation::{Error, Options, tidy};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let texts = [
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        text.replace(' ', "\u{a0}"),
        text.replace('A', "\x1b[1;31mA\x1b(B\x1b[m"),
        text.trim_end().to_string(),
        format!("\x1b]0;hanoi\x07{text}"),
        format!("\u{feff}{windows}"),
    ];
    let wide =
        [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&format!("\u{feff}{windows}"), unit));
    texts.map(String::into_bytes).into_iter().chain(wide).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_moves_on_the_same_lines() {
    // The larger list spans several chunks, whose edges fall inside characters and line breaks.
    for disks in [1, 3, 13] {
        let text = print("Disc $d 🛸 $f → $t\n", LETTERS, &solution(disks));
        let steps = |bytes: &[u8]| read_with(bytes, &Options::default()).unwrap().0;
        let clean = steps(text.as_bytes());
        assert_eq!(clean.last().unwrap().line, Some((1 << disks) - 1));
        for (way, bytes) in saved(&text).iter().enumerate() {
            assert!(steps(bytes) == clean, "way {way}, {disks} disks");
        }
    }
}

#[test]
fn a_legacy_code_page_is_read() {
    let text = print("Rondelle n°$d : ôtée de $f, posée à $t\n", LETTERS, &solution(3));
    assert_solves(text.chars().map(|c| c as u8).collect::<Vec<u8>>(), 3);
}

#[test]
fn a_list_typed_by_hand_may_vary_in_case_and_spacing() {
    assert_solves(
        "Move disk 1 from A to B\n\n  move  Disk 2 from a to c\nMOVE DISK 1 FROM B TO C.",
        2,
    );
}

#[test]
fn the_encoding_is_named_if_the_moves_are_lost_to_it() {
    let saved = |text: String| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let list = print("$f -> $t\n", LETTERS, &solution(3));
    for bytes in [
        saved(print("$f -> $t\n", ["É", "Ö", "Ü"], &solution(3))),
        saved(format!("{list}C » B")),
        utf16(&list, u16::to_le_bytes),
    ] {
        assert!(read(bytes).unwrap_err().to_string().contains("UTF-8"));
    }
}

#[test]
fn line_endings_that_were_converted_twice_are_read() {
    assert_solves(crate::common::sentences(3).replace('\n', "\r\r\n"), 3);
}

#[test]
fn a_byte_order_mark_decides() {
    assert_eq!(tidy(b"\xef\xbb\xbfna\xc3\xafve\r\n"), "naïve\n");
    assert_eq!(tidy(&utf16("\u{feff}塔🛸", u16::to_be_bytes)), "塔🛸");
}

#[test]
fn endless_nuls_are_refused() {
    let list = hanoi_notation::MoveList::open(std::io::repeat(0), &Options::default(), None);
    assert!(list.is_err_and(|error| error.to_string().contains("not plain text")));
}

#[test]
fn control_characters_are_shown_and_not_obeyed() {
    let checked = assert_solves(format!("ring\x07ring\n{}", crate::common::sentences(2)), 2);
    assert!(checked.explain().contains("line 1: ring\\u{7}ring"));
}

#[test]
fn a_heading_gives_the_order_of_the_columns() {
    for (heading, row) in
        [("to,from,disk,move", "$t,$f,$d,$k\n"), ("move,to,disk,from", "$k,$t,$d,$f\n")]
    {
        assert_solves(format!("{heading}\n{}", print(row, LETTERS, &solution(3))), 3);
    }
}

#[test]
fn a_first_row_with_an_empty_cell_is_no_title() {
    let table = print("$k,$d,$f,$t\n", LETTERS, &solution(3));
    assert!(matches!(read(&table[1..]), Err(Error::Lookalike { line: 1, .. })));
}

#[test]
fn a_column_of_sources_is_not_taken_for_the_destinations() {
    let table = |heading, row| format!("{heading}\n{}", print(row, LETTERS, &solution(3)));
    assert!(read(table("move,disk,from", "$k,$d,$f\n")).is_err());
    assert_solves(table("move,disk,to", "$k,$d,$t\n"), 3);
}
