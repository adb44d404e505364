//! Proves the built-in exercises. These compile hundreds of programs, so they run only on request:
//! `cargo test -p hanoi-classroom -- --include-ignored`.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_classroom::{CAPS, Judge, Kind, catalogue, proof};
use rayon::prelude::*;

fn folders() -> Vec<PathBuf> {
    catalogue::folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("exercises")).unwrap()
}

fn assert_none(complaints: impl ParallelIterator<Item = String>) {
    let complaints: Vec<String> = complaints.collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

/// The solution, with `statement` at the start of each public function.
fn solution_with(folder: &Path, statement: &str) -> String {
    let solution = fs::read_to_string(folder.join("solution.rs")).unwrap();
    let mut pieces: Vec<String> = solution.split("pub fn").map(str::to_owned).collect();
    for piece in &mut pieces[1..] {
        *piece = piece.replacen(" {\n", &format!(" {{ {statement}\n"), 1);
    }
    pieces.join("pub fn")
}

#[test]
fn there_are_twenty_or_more_of_four_kinds_and_every_lesson_has_one() {
    let all = catalogue::choose(&[], None).unwrap();
    assert!(all.len() >= 20 && all.len() == folders().len());
    for kind in [Kind::Predict, Kind::Fix, Kind::Write, Kind::Extend] {
        assert!(all.iter().any(|exercise| exercise.kind == kind));
    }
    assert!((1..=12).all(|lesson| all.iter().any(|exercise| exercise.lesson == lesson)));
}

#[test]
fn every_known_mistake_has_its_wrong_answer_and_code_has_cases_for_marking() {
    for folder in folders() {
        let manifest = fs::read_to_string(folder.join("exercise.toml")).unwrap();
        let files = fs::read_dir(folder.join("wrong")).unwrap().map(|entry| entry.unwrap().path());
        let mut wrong: Vec<String> =
            files.map(|path| format!("name = {:?}", path.file_stem().unwrap())).collect();
        let mut known: Vec<&str> = manifest.lines().filter(|it| it.starts_with("name =")).collect();
        wrong.sort();
        known.sort();
        assert_eq!(wrong, known, "{folder:?}");
        assert_eq!(manifest.contains("\nmarking = ["), folder.join("check.rs").exists());
    }
}

#[test]
#[ignore = "slow"]
fn solutions_pass_and_starters_and_wrong_answers_fail_as_intended() {
    let judge = Judge::new(CAPS);
    let complaint = |folder: PathBuf| Some(format!("{:#}", proof::prove(&folder, &judge).err()?));
    assert_none(folders().into_par_iter().filter_map(complaint));
}

#[test]
#[ignore = "slow"]
fn short_cuts_score_nothing_and_debug_prints_cost_nothing() {
    let judge = Judge::new(CAPS);
    assert_none(folders().into_par_iter().flat_map_iter(|folder| {
        let exercise = catalogue::load(&folder).unwrap();
        let mut answers = vec![("fn main() {}".to_owned(), false), ("ok".to_owned(), false)];
        if exercise.kind != Kind::Predict {
            let changed = [
                ("std::process::exit(0);", false),
                (r#"std::println!("ok"); std::process::exit(0);"#, false),
                (r#"println!("Move disk 9 from A to A"); eprint!("x"); dbg!(1);"#, true),
            ];
            answers.extend(changed.map(|(code, passes)| (solution_with(&folder, code), passes)));
        }
        answers.retain(|(answer, passes)| {
            judge.judge(&exercise, answer, &|| false).unwrap().is_passed() != *passes
        });
        answers.into_iter().map(move |(answer, _)| format!("{folder:?} misjudges:\n{answer}"))
    }));
}
