//! What must hold for every lesson.

use std::fs;

use hanoi_course::LESSONS;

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
