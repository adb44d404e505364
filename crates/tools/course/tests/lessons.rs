//! What must hold for every lesson.

mod common;

use std::fs;

use hanoi_course::LESSONS;
use hanoi_lesson::short;
use hanoi_toolchain::Language;

use common::{files_in, folder};

#[test]
fn the_table_matches_the_numbered_folders() {
    let crates = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let mut folders: Vec<_> =
        crates.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    folders.retain(|name| name.starts_with(|c: char| c.is_ascii_digit()));
    folders.sort();
    let table = LESSONS.iter().map(|lesson| format!("{:02}-{}", lesson.number, lesson.name));
    assert_eq!(table.collect::<Vec<_>>(), folders);
}

#[test]
fn every_lesson_has_three_languages_and_the_six_techniques_have_seven() {
    for lesson in LESSONS {
        let is_technique = [1, 2, 5, 6, 7, 9].contains(&lesson.number);
        for language in if is_technique { &Language::ALL[..] } else { &Language::WHOLE_COURSE } {
            assert!(lesson.short(*language).is_some(), "{} in {language:?}", lesson.name);
        }
    }
}

/// An installed `hanoi` has only the files that `demo.rs` lists.
#[test]
fn every_short_program_is_built_in_with_its_snapshot() {
    for lesson in LESSONS {
        assert!(lesson.file(short::SNAPSHOT).is_some(), "{} lacks its snapshot", lesson.name);
        for file in files_in(lesson, "languages") {
            let Some(language) = short::language_of(lesson.name, &file) else { continue };
            let short = lesson.short(language);
            assert_eq!(short.map(|it| folder(lesson).join(it.path)).as_ref(), Some(&file));
            let own = format!("snapshots/{}.txt", file.file_name().unwrap().display());
            let is_listed = short.unwrap().own_snapshot.is_some();
            assert_eq!(is_listed, file.with_file_name(&own).exists(), "{own}");
        }
    }
}

#[test]
fn every_overflow_snapshot_has_the_true_count_for_63_disks() {
    let lesson = hanoi_course::find("overflow").unwrap();
    for language in Language::ALL {
        let snapshot = lesson.snapshot_of(lesson.short(language).unwrap());
        assert!(snapshot.contains(&i64::MAX.to_string()), "{language:?}");
    }
}
