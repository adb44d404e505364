mod common;

use std::fs;
use std::path::Path;

use common::{command, finish, hanoi, refusal};
use serde_json::{Value, json};
use tempfile::tempdir;

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn data_in(page: &Path) -> Value {
    let html = fs::read_to_string(page).unwrap();
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_page_replaces_an_earlier_page_or_an_empty_file() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("new folder/page.html");
    let run = hanoi(&["show", "--out", text(&page)]);
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (Some(0), "", ""));
    assert_eq!(data_in(&page)["course"]["disks"], 3);

    hanoi(&["show", "8", "--out", text(&page)]);
    assert_eq!(data_in(&page)["course"]["disks"], 8);

    fs::write(&page, "").unwrap();
    hanoi(&["show", "1", "--out", text(&page)]);
    assert_eq!(data_in(&page)["course"]["disks"], 1);
}

#[test]
fn the_visualizer_opens_in_the_preferred_language() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("page.html");
    for (preferred, first) in [("", "rust"), ("python", "python"), ("java", "java"), ("c", "rust")]
    {
        finish(command(&["show", "--out", text(&page)]).env("HANOI_LANGUAGE", preferred));
        let variant = &data_in(&page)["course"]["watch"][0];
        assert_eq!(variant["language"], first);
        assert_eq!(variant["run"]["source"]["warning"], Value::Null);
    }
}

#[test]
fn no_other_file_is_replaced() {
    let folder = tempdir().unwrap();
    let own = folder.path().join("index.html");
    fs::write(&own, "<!doctype html><title>hanoi show</title>").unwrap();
    assert!(refusal(&["show", "--out", text(&own)]).contains("is not a page from `hanoi show`"));
    assert_eq!(fs::read_to_string(&own).unwrap(), "<!doctype html><title>hanoi show</title>");
    assert!(refusal(&["show", "--out", text(folder.path())]).contains("is a folder"));
    assert!(refusal(&["show", "--out", text(&own.join("page.html"))]).contains("cannot write"));
}

#[test]
fn a_size_that_the_page_lacks_is_refused() {
    for disks in ["0", "9", "1,000"] {
        assert!(refusal(&["show", disks]).contains("1 to 8 disks"));
    }
    for disks in ["-1", "2.5"] {
        assert!(refusal(&["show", disks]).contains("give a whole number"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_browser_the_page_is_kept_and_named() {
    let folder = tempdir().unwrap();
    let mut show = common::command(&["show", "4"]);
    let run = common::finish(show.env("PATH", folder.path()).env("TMPDIR", folder.path()));
    assert_eq!(run.code, Some(0));
    assert!(run.stderr.contains("No browser"), "{}", run.stderr);
    assert_eq!(data_in(Path::new(run.stdout.trim_end()))["course"]["disks"], 4);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    assert!(refusal(&["show", "--out", "/dev/full"]).contains("No space left"));
}

/// The data of the replay of `moves`.
fn replay(moves: impl AsRef<[u8]>) -> Value {
    let folder = tempdir().unwrap();
    let [list, page] = ["3", "page.html"].map(|name| folder.path().join(name));
    fs::write(&list, moves).unwrap();
    let run = hanoi(&["show", text(&list), "--out", text(&page)]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    data_in(&page)["file"].take()
}

fn each(replay: &Value, field: &str) -> Value {
    replay["towers"]["scenes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|scene| scene[field].clone())
        .collect()
}

#[test]
fn a_replay_ends_on_the_first_illegal_move_however_the_file_was_saved() {
    let moves =
        "</script>\nMove disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
    let plain = replay(moves);
    assert_eq!(each(&plain, "position"), json!(["AA", "AC", "AC"]));
    assert_eq!(each(&plain, "refused"), json!([null, null, 2]));
    assert_eq!(plain["notes"][0]["text"], "Move 2 (line 3) puts disk 2 on disk 1.");
    assert!(plain["reading"].as_str().unwrap().contains("</script>"));

    let windows = format!("\u{feff}{}", moves.replace('\n', "\r\n"));
    assert_eq!(
        replay(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        plain
    );
}

#[test]
fn ten_disks_are_replayed_whole_and_more_in_part() {
    let ten = replay(hanoi(&["solve", "10"]).stdout);
    assert_eq!(each(&ten, "moves"), (0..=1023).collect::<Value>());
    assert_eq!(ten["output"]["heading"], "The moves");
    assert_eq!(ten["notes"][0]["tone"], "good");

    let eleven = replay(hanoi(&["solve", "11"]).stdout);
    assert_eq!(eleven["output"]["heading"], "Moves 2,015 to 2,047 of 2,047");
    assert_eq!(eleven["towers"]["scenes"][33]["position"], "C".repeat(11));
}

#[test]
fn a_long_legal_list_shows_its_first_wasted_move() {
    let right = hanoi(&["solve", "11"]).stdout;
    let mut lines: Vec<&str> = right.lines().collect();
    // After move 1,024 the smaller tower is on B, and disk 1 should go to A.
    lines.splice(1024..1024, ["Move disk 1 from B to C", "Move disk 1 from C to B"]);
    let wasteful = replay(lines.join("\n"));
    assert_eq!(wasteful["output"]["heading"], "Moves 993 to 1,057 of 2,049");
    assert_eq!(wasteful["towers"]["scenes"][33]["position"], "CBBBBBBBBBC");
    assert_eq!(wasteful["steps"][33]["tone"], "warn");
}

#[test]
fn a_tall_tower_is_drawn_only_as_deep_as_the_moves_reach() {
    // The last 33 moves put disks 6 to 1 on disk 7, which covers disks 13 to 8 on C.
    let tall = replay(hanoi(&["solve", "13"]).stdout);
    assert_eq!(tall["towers"]["disks"], json!([7, 6, 5, 4, 3, 2, 1]));
    assert_eq!(tall["towers"]["buried"], json!([0, 0, 6]));
}

#[test]
fn a_file_that_cannot_be_replayed_is_explained_and_a_list_is_never_replaced() {
    let folder = tempdir().unwrap();
    let list = folder.path().join("moves.txt");
    assert!(refusal(&["show", text(&list)]).contains("there is no such file"));
    assert!(refusal(&["show", text(folder.path())]).contains("it is a folder"));
    fs::write(&list, "Hello, world!\n").unwrap();
    let message = refusal(&["show", text(&list)]);
    assert!(message.contains("no moves"), "{message}");
    fs::write(&list, "Move disk 1 from A to C\n").unwrap();
    assert!(refusal(&["show", text(&list), "--out", text(&list)]).contains("is not a page"));
}

/// The data of the page for a source file.
fn program(name: &str, source: &str, options: &[&str]) -> Value {
    let folder = tempdir().unwrap();
    let [file, page] = [name, "page.html"].map(|name| folder.path().join(name));
    fs::write(&file, source).unwrap();
    let run = hanoi(&[&["show", text(&file), "--out", text(&page)], options].concat());
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    data_in(&page)["file"].take()
}

#[test]
fn a_rust_program_is_traced_with_its_input_and_judged_by_the_options() {
    let source = r#"
fn solve(n: u32, a: char, b: char, c: char) {
    if n > 0 {
        solve(n - 1, a, c, b);
        println!("{a} -> {b}");
        solve(n - 1, c, b, a);
    }
}
fn main() {
    let size = std::io::read_to_string(std::io::stdin()).unwrap();
    solve(size.trim().parse().unwrap(), 'A', 'B', 'C');
}"#;
    for size in ["--input", "--disks"] {
        let run = program("towers.rs", source, &[size, "2", "--to", "C"]);
        assert_eq!(run["calls"].as_array().unwrap().len(), 7);
        assert_eq!(each(&run, "position"), json!(["AA", "AC", "BC", "BB"]));
        assert!(run["notes"][0]["text"].as_str().unwrap().starts_with("Wrong peg"));
    }
}

/// A solver in Rust, with the given base case, pegs of the first recursive call, and first call.
fn solver(base: &str, uncover: &str, first_call: &str) -> String {
    format!(
        r#"fn solve(n: i32, from: char, to: char, via: char) {{
    if {base} {{ return; }}
    solve(n - 1, {uncover});
    println!("Move disk {{n}} from {{from}} to {{to}}");
    solve(n - 1, via, to, from);
}}
fn main() {{ {first_call}; }}"#
    )
}

#[test]
fn the_first_call_gives_the_size_and_the_start() {
    let three = "solve(3, 'A', 'C', 'B')";
    let too_low = program("low.rs", &solver("n < 0", "from, via, to", three), &[]);
    assert_eq!(too_low["towers"]["scenes"][0]["position"], "AAA");
    assert_eq!(too_low["notes"][0]["tone"], "bad");
    assert!(too_low["notes"].to_string().contains("From the first call: 3 disks, start A."));

    let swapped = program("swapped.rs", &solver("n == 0", "via, from, to", three), &[]);
    assert_eq!(each(&swapped, "position"), json!(["AAA", "AAA"]));
    assert!(swapped["notes"][0]["text"].as_str().unwrap().starts_with("Move 1 "));

    let from_b = solver("n == 0", "from, via, to", "solve(2, 'B', 'C', 'A')");
    let right = program("right.rs", &from_b, &[]);
    assert_eq!(each(&right, "position"), json!(["BB", "BA", "CA", "CC"]));
    assert_eq!(right["notes"][0]["tone"], "good");
    let overruled = program("right.rs", &from_b, &["--from", "A"]);
    assert_eq!(overruled["towers"]["scenes"][0]["position"], "AA");
}

#[test]
fn a_run_that_outlasts_its_recording_has_all_its_output_and_no_verdict() {
    let source = solver("n == 0", "from, via, to", "solve(14, 'A', 'C', 'B')");
    let run = program("long.rs", &source, &[]);
    let notes = run["notes"].as_array().unwrap();
    assert!(notes.iter().all(|note| note["tone"].is_null()), "{notes:?}");
    assert!(run["notes"].to_string().contains("The moves are not judged"));
    assert_eq!(run["output"]["rows"].as_array().unwrap().last().unwrap()["margin"], "16383");
}

#[test]
fn moves_in_the_text_of_a_program_are_not_its_moves() {
    let source = "// Move disk 1 from A to C\nfn main() {}\n";
    assert_eq!(program("idle.rs", source, &[])["towers"], Value::Null);
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    assert!(refusal(&["show", "3", "--to", "B"]).contains("name a move list or a program"));
    assert!(refusal(&["show", "moves.txt", "--input", "3"]).contains("--input is for a program"));
    assert!(refusal(&["show", "a.txt", "b.txt"]).contains("give one file"));
    assert!(refusal(&["show", "a.c", "--input", "yes"]).contains("only its number of disks"));
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_in_another_language_has_its_moves_replayed() {
    let source = "function go(n, a, b, c) {
        if (n > 0) { go(n - 1, a, c, b); console.log(`${a} -> ${b}`); go(n - 1, c, b, a); }
    }
    go(Number(process.argv[2]), 'A', 'C', 'B');";
    let right = program("towers.js", source, &["--input", "2"]);
    assert_eq!(each(&right, "position"), json!(["AA", "AB", "CB", "CC"]));
    assert_eq!((&right["source"], &right["notes"][0]["tone"]), (&Value::Null, &json!("good")));

    let crashing = program("towers.js", &format!("{source} throw new Error('late');"), &[]);
    assert_ne!(crashing["notes"][0]["tone"], "good");
    assert!(crashing["notes"].to_string().contains("Error: late"));
}
