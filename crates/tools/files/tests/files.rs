//! Nothing is read past its limit, and nothing that was there is lost.

use std::fs;
use std::io::{self, ErrorKind};

use hanoi_files::{Batch, read_at_most, replace};

#[test]
fn reading_stops_just_past_the_limit() {
    assert_eq!(read_at_most(&[7; 1024][..], 1024).unwrap(), [7; 1024]);
    assert_eq!(read_at_most(io::repeat(7), 1024).unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[test]
fn each_different_text_is_kept_under_the_next_number() {
    let folder = tempfile::tempdir().unwrap();
    let [path, backups] = ["a.txt", "old"].map(|name| folder.path().join(name));
    let kept = ["1", "1", "2", "3"].map(|text| replace(&path, text.as_bytes(), &backups).unwrap());
    let [first, second] = ["a.txt.1.bak", "a.txt.2.bak"].map(|name| backups.join(name));
    assert_eq!(kept, [None, None, Some(first.clone()), Some(second.clone())]);
    assert_eq!(
        [first, second, path].map(|path| fs::read_to_string(path).unwrap()),
        ["1", "2", "3"]
    );
}

#[test]
fn a_batch_that_fails_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "old").unwrap();
    let mut batch = Batch::default();
    batch.replace(&path, b"new").unwrap();
    assert!(batch.add(&path.join("inside a file"), b"").is_err());
    drop(batch);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
