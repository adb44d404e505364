//! Everything that we write reads back the same.

mod common;

use std::fs;
use std::path::Path;

use common::hanoi;
use hanoi_check::{Checked, check_list};
use hanoi_core::Move;
use hanoi_notation::Options;
use hanoi_referee::{Step, Verdict};
use proptest::prelude::*;
use proptest::sample::select;

const FORMATS: [&str; 8] =
    ["sentence", "arrow", "inline", "judge", "table", "states", "csv", "jsonl"];

fn read(text: impl AsRef<[u8]>, options: &Options) -> (Vec<Step>, Checked) {
    let mut steps = Vec::new();
    let checked = check_list(text.as_ref(), options, |step| steps.push(*step));
    (steps, checked.unwrap_or_else(|error| panic!("{error}\n{}", text.as_ref().escape_ascii())))
}

/// Asserts that `text` is read as the moves in `sentences`, a line for each.
#[track_caller]
fn assert_reads_as(text: impl AsRef<[u8]>, sentences: &[&str], options: &Options) -> Checked {
    let (steps, checked) = read(&text, options);
    let said = || format!("{}\n{}", checked.explain(), String::from_utf8_lossy(text.as_ref()));
    assert_eq!(steps.len(), sentences.len(), "{}", said());
    for (Step { disk, from, to, .. }, &sentence) in steps.into_iter().zip(sentences) {
        let disk = disk.unwrap_or_else(|| sentence.split(' ').nth(2).unwrap().parse().unwrap());
        assert_eq!(Move { disk, from, to }.to_string(), sentence, "{}", said());
    }
    checked
}

fn solve(args: &[&str]) -> String {
    let run = hanoi(&[&["solve"], args].concat());
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run.stdout
}

/// Each `Move disk 1 from A to C` in a lesson's output.
fn sentences(text: &str) -> Vec<&str> {
    let sentence = |(at, _)| &text[at..at + text[at..].find(" to ").unwrap() + " to C".len()];
    text.match_indices("Move disk ").map(sentence).collect()
}

/// As Notepad, PowerShell and an editor on an old Mac would save it, and with a title added.
fn saved(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        text.trim_end().replace('\n', "\r").into(),
        format!("My answer for week 3\n\n{text}\n\n").into(),
    ]
}

#[test]
fn every_format_reads_back_however_it_was_saved() {
    for disks in ["1", "2", "3", "4", "7"] {
        let expected = solve(&[disks]);
        for format in FORMATS {
            for bytes in saved(&solve(&[disks, "--format", format])) {
                let checked = assert_reads_as(bytes, &sentences(&expected), &Options::default());
                assert_eq!(checked.judgement.verdict, Verdict::Optimal);
            }
        }
    }
}

#[test]
fn csv_reads_back_from_a_spreadsheet() {
    for disks in ["1", "2", "4"] {
        let (csv, expected) = (solve(&[disks, "--format", "csv"]), solve(&[disks]));
        let quoted =
            csv.lines().map(|row| format!("\"{}\"\n", row.replace(',', "\",\""))).collect();
        for text in [
            quoted,
            csv.replace(',', "\t"),
            format!("sep=;\n{}", csv.replace(',', ";")),
            format!("Hanoi,,,,\n,,,,\n{},,,,\n", csv.replace('\n', ",\n")),
        ] {
            assert_reads_as(text, &sentences(&expected), &Options::default());
        }
    }
}

#[test]
fn every_lesson_is_read_as_the_moves_that_it_prints() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut lists = 0;
    // The last two lessons print two lists, or use four pegs.
    for lesson in 1..=10 {
        let is_lesson = |name: &String| name.starts_with(&format!("{lesson:02}-"));
        let folders = fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().file_name());
        let folder = folders.filter_map(|name| name.into_string().ok()).find(is_lesson).unwrap();
        let snapshot = |disks| {
            crates.join(&folder).join(format!("tests/snapshots/output__{disks}_disks.snap"))
        };
        let snapshots = [1, 3, 4].map(|disks| fs::read_to_string(snapshot(disks)).unwrap());
        let outputs = ["2", "8"].map(|disks| hanoi(&["run", &lesson.to_string(), disks]).stdout);
        for text in snapshots.iter().chain(&outputs) {
            let expected = sentences(text);
            if expected.is_empty() {
                let result = check_list(text.as_bytes(), &Options::default(), |_| {});
                assert!(result.is_err_and(|error| error.is_no_moves()), "{text}");
            } else {
                let checked = assert_reads_as(text, &expected, &Options::default());
                assert_eq!(checked.judgement.verdict, Verdict::Optimal);
                lists += 1;
            }
        }
    }
    assert_eq!(lists, 8 * 5);
}

#[test]
fn the_two_lists_of_the_any_position_lesson_are_read_in_turn() {
    let text = hanoi(&["run", "any-position", "4"]).stdout;
    assert_reads_as(&text, &sentences(&text), &Options::default());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_solution_between_any_pegs_reads_back(
        disks in 1..8u32,
        format in select(&FORMATS[..]),
        [from, to] in select(&[["A", "B"], ["A", "C"], ["B", "A"], ["B", "C"], ["C", "A"], ["C", "B"]][..]),
    ) {
        let args = [&disks.to_string(), "--from", from, "--to", to, "--format", format];
        let checked = assert_reads_as(solve(&args), &sentences(&solve(&args[..5])), &Options::default());
        prop_assert_eq!((checked.judgement.verdict, checked.judgement.disks()), (Verdict::Optimal, disks));
    }

    #[test]
    fn a_solution_from_any_position_is_optimal(position in "[ABC]{1,6}", format in select(&FORMATS[..])) {
        let list = solve(&[&position.len().to_string(), "--start", &position, "--format", format]);
        let goal = if format == "judge" { "3" } else { "C" };
        let run = common::hanoi_with_input(&["check", "--start", &position, "--to", goal], &list);
        prop_assert!(run.stdout.starts_with("Optimal"), "{}{}{}", list, run.stdout, run.stderr);
    }
}
