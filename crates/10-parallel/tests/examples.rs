//! The lesson's other example, and the changes to `fill` that it describes.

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

fn run_fill(name: &str, changes: &[(&str, &str)]) -> Result<String, String> {
    let mut source = listing::items(include_str!("../src/lib.rs"), "const SMALL_TOWER; fn fill")?;
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    let stem = format!("{}/parallel-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&(source + SURROUNDINGS), &[], &stem)
}

#[test]
fn two_closures_cannot_both_have_the_whole_slice() {
    let error = run_fill("shared", &[("before);", "moves);"), ("&mut rest[1..]", "moves")]);
    assert!(error.unwrap_err().contains("two closures require unique access to `*moves`"));
}

#[test]
fn sharing_every_tower_gives_the_same_moves() {
    let printed = run_fill("zero", &[("u32 = 10", "u32 = 0")]).unwrap();
    assert!(hanoi_recursive::demo::LESSON.output(4).starts_with(&format!("{printed}Total")));
}

#[test]
#[ignore = "runs Cargo, which may build the lesson again"]
fn disk_1_makes_512_moves_of_ten_disks() {
    let output = Command::new(env!("CARGO")).args(["run", "--example", "count"]).output();
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap().trim(), "512");
}
