//! What takes both the reader and the referee to see.

use hanoi_check::check_list;
use hanoi_notation::Options;

#[test]
fn the_numbering_tells_a_move_for_no_disks_from_a_tower_too_tall() {
    for (list, expected) in [
        ("disk 1: A > B\ndisk 2: A > C\ndisk 1: B > C\n", &["started with"][..]),
        ("disk 0: A > B\ndisk 1: A > C\ndisk 0: B > C\n", &["base case"]),
        ("A > B\nA > C\nB > C\n", &["base case", "started with"]),
    ] {
        let options = Options { disks: Some(1), ..Options::default() };
        let causes = check_list(list.as_bytes(), &options, |_| {}).unwrap().judgement.causes;
        assert_eq!(causes.len(), expected.len(), "{causes:?}");
        assert!(causes.iter().zip(expected).all(|(cause, words)| cause.bug.contains(words)));
    }
}

#[test]
fn no_cause_is_named_from_a_reading_that_is_in_doubt() {
    let options = Options { disks: Some(1), ..Options::default() };
    let causes =
        |list: &str| check_list(list.as_bytes(), &options, |_| {}).unwrap().judgement.causes;
    assert!(causes("A -> C\nA -> C\n")[0].bug.contains("made twice"));
    // The first line may be a title, and then nothing is wrong.
    assert_eq!(causes("Goal: A -> C\nA -> C\n"), []);
}
