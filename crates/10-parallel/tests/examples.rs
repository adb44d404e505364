//! The lesson's other example, and the changes to its code that it describes.

use std::process::Command;

use hanoi_lesson::{build_and_run, listing};

/// Enough of the two libraries for rustc to build `fill` alone. This `join` uses real threads.
const SURROUNDINGS: &str = r#"
type Peg = char;
#[derive(Clone, Debug)]
struct Move { disk: u32, from: Peg, to: Peg }
mod rayon {
    pub fn join(one: impl FnOnce() + Send, other: impl FnOnce() + Send) {
        std::thread::scope(|scope| { scope.spawn(one); other() })
    }
}
fn main() {
    let mut moves = vec![Move { disk: 0, from: 'A', to: 'A' }; 15];
    fill(4, 'A', 'C', 'B', &mut moves);
    for Move { disk, from, to } in moves { println!("Move disk {disk} from {from} to {to}") }
}
"#;

#[test]
fn two_threads_cannot_have_the_same_list() {
    let source = include_str!("../examples/try.rs").replace("&mut second", "&mut first");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/parallel-shared");
    let error = build_and_run(&source, &[], stem).unwrap_err();
    assert!(error.contains("cannot borrow `first` as mutable more than once at a time"), "{error}");
}

#[test]
fn sharing_every_tower_gives_the_same_moves() {
    let fill = listing::items(include_str!("../src/lib.rs"), "fn fill").unwrap();
    let source = format!("const SMALL_TOWER: u32 = 0;\n{fill}{SURROUNDINGS}");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/parallel-zero");
    let printed = build_and_run(&source, &[], stem).unwrap();
    assert!(hanoi_recursive::demo::LESSON.output(4).starts_with(&format!("{printed}Total")));
}

#[test]
#[ignore = "runs Cargo, which may build the lesson again"]
fn disk_1_makes_512_moves_of_ten_disks() {
    let output = Command::new(env!("CARGO")).args(["run", "--example", "count"]).output();
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap().trim(), "512");
}

#[test]
fn the_extras_in_other_languages_count_correctly() {
    let python = include_str!("../languages/snapshots/processes.py.txt");
    assert!(python.contains(&format!("23 disks take {} moves", (1 << 23) - 1)));
    // The largest disk moves once, and each smaller disk twice as often.
    let java = include_str!("../languages/snapshots/Streams.java.txt");
    assert!(java.contains(&format!("28 disks, disk 5 makes {} moves", 1 << (28 - 5))));
}
