//! `solve`, as a user calls it. The writer's own tests check every byte of the long lists.

mod common;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use common::{command, hanoi, refusal};
use hanoi_core::Peg::{A, B, C};

/// What a call prints, when it has nothing to complain of.
#[track_caller]
fn solve(args: &str) -> String {
    let run = hanoi(&words(args));
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{args}");
    run.stdout
}

fn words(args: &str) -> Vec<&str> {
    ["solve"].into_iter().chain(args.split(' ')).collect()
}

#[test]
fn the_examples_in_the_manual() {
    let transcript = |calls: &[&str]| -> String {
        calls.iter().map(|args| format!("$ hanoi solve {args}\n{}\n", solve(args))).collect()
    };
    let formats = ["sentence", "arrow", "inline", "judge", "table", "states", "csv", "jsonl"];
    let calls = formats.map(|format| format!("2 --format {format}"));
    insta::assert_snapshot!("formats", transcript(&calls.each_ref().map(String::as_str)));
    insta::assert_snapshot!("start", transcript(&["3 --start CAB --format states"]));
    insta::assert_snapshot!("pegs", transcript(&["3 --pegs 4 --format states"]));
    let middle = "64 --range 9223372036854775807..=9223372036854775809 --format csv";
    insta::assert_snapshot!("range", transcript(&[middle]));
}

#[test]
fn the_default_is_the_well_known_solution_in_sentences() {
    assert_eq!(solve("3 --format inline"), "A→C, A→B, C→B, A→C, B→A, B→C, A→C\n");
    assert_eq!(solve("1"), "Move disk 1 from A to C\n");
    assert_eq!(solve("0"), "");
    assert_eq!(solve("0 --format judge"), "0\n");
}

#[test]
fn pegs_and_formats_can_be_in_either_case() {
    assert_eq!(solve("2 --from c --to b --format INLINE"), "C→A, C→B, A→B\n");
    assert_eq!(solve("2 --start ab --to a --format inline"), "B→A\n");
    assert_eq!(solve("2 --start CC"), "");
}

#[test]
fn more_pegs_end_on_the_last() {
    let lines = solve("64 --pegs 4");
    assert_eq!(lines.lines().count(), 18_433);
    assert!(lines.contains("Move disk 64 from A to D\n"));
    assert_eq!(solve("1 --pegs 26 --format judge"), "1\n1 26\n");
    assert_eq!(solve("1 --pegs 5 --from E --to B --format inline"), "E→B\n");
}

/// On Linux, a pipe gets its blocks in a way of its own. This list fills one many times over.
#[test]
fn a_pipe_and_a_file_both_get_the_moves_of_the_recursive_lesson() {
    let mut expected = String::new();
    hanoi_recursive::solve(18, A, C, B, &mut |step| expected += &format!("{step}\n"));
    assert!(solve("18") == expected);

    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(command(&words("18")).stdout(file.reopen().unwrap()).status().unwrap().success());
    assert!(std::fs::read_to_string(&file).unwrap() == expected);
}

#[test]
fn ranges_join_up_into_the_whole() {
    let parts = ["1..=1", "2..=10,000", "10_001..=16383"];
    assert!(parts.map(|range| solve(&format!("14 --range {range}"))).concat() == solve("14"));
}

#[test]
fn an_endless_list_says_so_and_ends_quietly_when_the_reader_goes_away() {
    let mut command = command(&["solve", "1000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "Move disk 1 from A to B");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    insta::assert_snapshot!("endless", String::from_utf8(output.stderr).unwrap());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [&["solve", "3"][..], &["solve", "20"], &["count", "3"], &["move", "3", "1"]] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = common::finish(command(args).stdout(full));
        assert_eq!(run.code, Some(2));
        assert!(run.stderr.starts_with("error: cannot write"), "{}", run.stderr);
    }
}

#[test]
fn each_mistake_is_told_what_would_work() {
    let mistakes = [
        ("100001", "try 100,000 or fewer"),
        ("-1", "from 0 up"),
        ("3 --pegs 2", "from 3 to 26"),
        ("3 --pegs 27", "from 3 to 26"),
        ("3 --to D", "choose from A to C"),
        ("3 --to 2", "give its letter"),
        ("3 --from C", "two different pegs"),
        ("3 --from b --to B", "two different pegs"),
        ("3 --start AAD", "give A, B or C for each disk"),
        ("3 --start AB", "hanoi solve 2"),
        ("3 --start ABC --from B", "leave out --from"),
        ("3 --start ABC --pegs 4", "--start needs three pegs"),
        ("3 --range 1..=2 --pegs 4", "--range needs three pegs"),
        ("3 --range 1..3", "as in 5..=10"),
        ("3 --range 2..=", "as in 5..=10"),
        ("3 --range -1..=2", "from 1 up"),
        ("3 --range 0..=2", "count from 1"),
        ("3 --range 3..=2", "earlier move first"),
        ("3 --range 1..=8", "from move 1 to move 7"),
        ("3 --start CAB --range 3..=3", "from move 1 to move 2"),
        ("0 --range 1..=1", "no moves"),
    ];
    for (args, advice) in mistakes {
        let message = refusal(&words(args));
        assert!(message.contains(advice), "{args}: {message}");
    }
}

#[test]
#[cfg(unix)]
fn a_slow_reader_that_does_not_block_gets_every_move() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    let (mut reader, writer) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    let mut child =
        common::command(&["solve", "17"]).stdout(OwnedFd::from(writer)).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200)); // So that it fills.
    let moves = std::io::read_to_string(&mut reader).unwrap().lines().count();
    assert_eq!((child.wait().unwrap().code(), moves), (Some(0), (1 << 17) - 1));
}
