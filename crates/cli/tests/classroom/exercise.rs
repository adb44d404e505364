use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use crate::{Desk, Value, assert_says, common, counting_after, source};

#[test]
fn the_overview_shows_progress_and_the_next_task() {
    let desk = Desk::handout("predict-moves,fix-parking,pull-out");
    desk.write("answers/predict-moves.txt", source("predict-moves/solution.txt"));
    let run = common::finish(desk.command("exercise").current_dir(desk.path("answers")));
    assert_eq!(run.code, Some(1));
    insta::assert_snapshot!("overview", run.stdout);

    for name in ["fix-parking", "pull-out"] {
        desk.write(&format!("answers/{name}.rs"), source(&format!("{name}/solution.rs")));
    }
    let run = desk.hanoi("exercise");
    assert_eq!(run.code, Some(0));
    assert_says(run.stdout, "3 of 3 passed.\n\nAll done.");

    desk.write("answers/predict-moves.txt", "move 1: 1 C B");
    assert_says(desk.hanoi("exercise").stdout, "2 of 3 passed.");
}

#[test]
fn feedback_is_on_the_smallest_failing_case() {
    let desk = Desk::handout("pull-out");
    desk.write("answers/pull-out.rs", source("pull-out/wrong/calls-itself.rs"));
    insta::assert_snapshot!("feedback", desk.hanoi("exercise Pull_Out.rs").stdout);
    let verdict = desk.verdict("pull-out");
    assert_eq!([&verdict["fault"], &verdict["mistake"]], ["illegal", "calls-itself"]);
}

#[test]
fn an_unforeseen_mistake_gets_the_referees_diagnosis() {
    let desk = Desk::handout("fix-parking");
    let second_call = "    solve(disks - 1, from.third(to), to, visit);\n";
    desk.write(
        "answers/fix-parking.rs",
        source("fix-parking/solution.rs").replace(second_call, ""),
    );
    assert_says(&desk.verdict("fix-parking")["feedback"], "second recursive call is missing");
}

#[test]
fn prints_are_shown_as_text_when_a_case_fails() {
    let desk = Desk::handout("count-copies");
    let chatty = counting_after(r#"print!("\x1b[2J{sizes}"); if sizes == 1 { return 99; }"#);
    desk.write("answers/count-copies.rs", chatty);
    assert_says(desk.hanoi("exercise count-copies").stdout, "printed:\n\n    \\u{1b}[2J1\n");
}

#[test]
fn even_gigabytes_of_debug_prints_do_no_harm() {
    let desk = Desk::handout("own-stack");
    let chatty = r#"loop { dbg!(&stack); println!("{stack:?}");"#;
    desk.write("answers/own-stack.rs", source("own-stack/solution.rs").replace("loop {", chatty));
    assert_eq!(desk.verdict("own-stack")["passed"], true);
}

#[test]
fn a_file_as_windows_saves_it_passes() {
    let desk = Desk::handout("count-copies");
    let text = format!("\u{feff}{}", source("count-copies/solution.rs").replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("answers/count-copies.rs", utf16);
    assert_eq!(desk.verdict("count-copies")["passed"], true);
}

#[test]
fn hints_come_one_at_a_time() {
    let desk = Desk::handout("predict-moves,pull-out");
    let shown = [(); 4].map(|()| desk.hanoi("exercise --hint").stdout.matches(" of 3: ").count());
    assert_eq!(shown, [1, 2, 3, 3]);
    assert!(!desk.hanoi("exercise pull-out --hint").stdout.contains("Hint 2"));
}

#[test]
fn every_reset_keeps_a_backup() {
    let desk = Desk::handout("pull-out");
    for work in ["first", "second"] {
        desk.write("answers/pull-out.rs", work);
        assert_says(desk.hanoi("exercise pull-out --reset").stdout, "is kept as");
    }
    let backups = [1, 2].map(|number| desk.read(&format!("backups/pull-out.rs.{number}.bak")));
    assert_eq!(backups, ["first", "second"]);

    fs::remove_dir_all(desk.path("answers")).unwrap();
    assert_says(&desk.verdict("pull-out")["feedback"], "--reset");
    desk.hanoi("exercise pull-out --reset");
    assert_eq!(desk.read("answers/pull-out.rs"), source("pull-out/starter.rs"));
}

#[test]
fn a_save_cancels_the_run_under_way() {
    let desk = Desk::handout("predict-moves,count-copies");
    let mut watch = desk.command("exercise --watch --json --time-limit 60");
    let temporary = tempfile::tempdir().unwrap();
    watch.env("TMPDIR", temporary.path()).env("TMP", temporary.path());
    let mut watch = watch.stdout(Stdio::piped()).spawn().unwrap();
    let mut screens = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut screen = || serde_json::from_str::<Value>(&screens.next().unwrap().unwrap()).unwrap();
    let overview = screen();

    let endless = r#"std::fs::write("running", []); loop {}"#;
    desk.write("answers/count-copies.rs", counting_after(endless));
    let ran = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        let mut scratches = std::fs::read_dir(&temporary).unwrap().flatten();
        scratches.any(|scratch| scratch.path().join("running").exists())
    });
    desk.write("answers/count-copies.rs", counting_after(""));
    let verdict = screen();
    watch.kill().unwrap();
    watch.wait().unwrap();

    assert!(ran);
    assert_eq!((&overview["total"], &verdict["total"]), (&2.into(), &1.into()));
    assert_eq!(verdict["exercises"][0]["passed"], true);
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let (desk, (_, pipe)) = (Desk::handout("predict-moves"), std::io::pipe().unwrap());
    let run = common::finish(desk.command("exercise").stdout(pipe));
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let desk = Desk::handout("count-copies");
    desk.write("answers/count-copies.rs", counting_after(""));
    for (args, code) in [("exercise", 2), ("grade . --only count-copies", 2), ("hand-in", 0)] {
        let run = common::finish(desk.command(args).env("PATH", ""));
        assert_eq!(run.code, Some(code));
        assert_says(run.stderr, "install Rust");
    }
    assert!(desk.path("hand-in.zip").exists());
}

#[test]
fn outside_a_sound_handout_the_way_out_is_named() {
    let desk = Desk::new();
    assert_says(desk.refusal("exercise"), "not a handout");
    assert_says(desk.refusal("hand-in"), "not a handout");
    desk.write("handout.json", "{");
    assert_says(desk.refusal("exercise"), "copy it again");
    desk.write("handout.json", r#"{"format": 4}"#);
    assert_says(desk.refusal("exercise"), "newer hanoi");
}
