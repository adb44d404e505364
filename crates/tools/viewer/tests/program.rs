//! The data of a program's page, from traces that are written out here.

use hanoi_trace::{Argument, Event, Exit, Kind, RunOutcome, Trace, Usage};
use hanoi_viewer::{Judged, MAX_PAGE_BYTES, Made, Moves, program_page};
use serde_json::{Value, json};

fn event(line: u32, kind: Kind) -> Event {
    Event { kind, depth: 0, line: Some(line) }
}

fn prints(texts: &[&str]) -> Vec<Event> {
    texts.iter().map(|text| event(1, Kind::Print { text: text.to_string() })).collect()
}

fn finished(events: Vec<Event>) -> Trace {
    Trace {
        events,
        rest: String::new(),
        outcome: RunOutcome::Finished,
        is_traced: true,
        stderr: String::new(),
        notes: Vec::new(),
        findings: Vec::new(),
    }
}

fn run(source: &str, events: Vec<Event>, moves: Moves) -> Value {
    data(&program_page("a.py", source, &finished(events), moves).unwrap())
}

fn data(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    let mut data: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    assert_eq!(data["course"], Value::Null);
    data["file"].take()
}

fn scenes(run: &Value, field: &str) -> Value {
    run["towers"]["scenes"].as_array().unwrap().iter().map(|scene| scene[field].clone()).collect()
}

fn sentences(run: &Value) -> Vec<String> {
    let text = |index: &Value| run["texts"][index.as_u64().unwrap() as usize].as_str().unwrap();
    let says = |step: &Value| step["says"].as_array().unwrap().iter().map(text).collect();
    run["steps"].as_array().unwrap().iter().skip(1).map(says).collect()
}

#[test]
fn a_generator_and_an_exception_are_told_as_what_they_are() {
    let call = |resumed| {
        let arguments = vec![Argument::text("n", "1")];
        event(1, Kind::Call { function: "f".into(), arguments, resumed })
    };
    let leave = |value: &str, exit| {
        event(
            2,
            Kind::Return {
                function: "f".into(),
                value: Some(value.into()),
                exit,
                held: None,
                usage: Usage::default(),
            },
        )
    };
    let events =
        vec![call(false), leave("7", Exit::Yielded), call(true), leave("KeyError", Exit::Raised)];
    assert_eq!(
        sentences(&run("", events, Moves::default())),
        [
            "The program calls f(1).",
            "f(1) yields 7.",
            "The program resumes f(1).",
            "f(1) is ended by KeyError.",
            "The program has finished."
        ]
    );
}

#[test]
fn a_move_happens_at_the_print_that_completes_it() {
    let pieces = ["How many?\r\n", "A", " -> B\n", "\x1b[31mA -> C\x1b[0m\r\n", "B -> C", "\n"];
    let run = run("", prints(&pieces), Moves::default());
    assert_eq!(scenes(&run, "step"), json!([0, 3, 4, 5]));
    assert_eq!(scenes(&run, "position"), json!(["AA", "AB", "CB", "CC"]));
    assert_eq!(run["output"]["rows"][2]["pieces"], json!([[4, "A -> C"]]));
}

#[test]
fn output_that_only_looks_like_moves_gets_no_towers() {
    let pairs = ["A B\n", "A C\n", "B A\n", "B C\n", "C A\n", "C B\n"];
    assert_eq!(run("def pairs(): ...", prints(&pairs), Moves::default())["towers"], Value::Null);
    assert!(run("def hanoi(): ...", prints(&pairs), Moves::default())["towers"].is_object());
}

#[test]
fn moves_that_gather_scattered_disks_are_neither_illegal_nor_plainly_right() {
    let moves = ["1 C B\n", "3 A C\n", "1 B A\n", "2 B C\n", "1 A C\n"];
    let run = run("disk", prints(&moves), Moves::default());
    assert_eq!(scenes(&run, "position"), json!(["ABC", "ABB", "CBB", "CBA", "CCA", "CCC"]));
    assert_eq!(run["notes"][0]["tone"], "warn");
    assert!(run["notes"][0]["text"].as_str().unwrap().contains("scattered"));
}

#[test]
fn a_very_long_line_is_cut() {
    let run = run("", prints(&[&"é".repeat(100_000), "more"]), Moves::default());
    assert_eq!(run["output"]["rows"][0]["pieces"], json!([[1, "é".repeat(1000) + "…"]]));
    assert!(run.to_string().len() < 5000);
}

#[test]
fn a_flood_of_output_keeps_its_first_and_last_lines() {
    let mut events = prints(&["first\n", "sec"]);
    events.push(event(1, Kind::Cut { text: "The recording ends.".into() }));
    let rest = format!("ond\n{}last", "<<<<<<<<<\n".repeat(100_000));
    let page = program_page("a.py", "", &Trace { rest, ..finished(events) }, Moves::default());
    let run = data(&page.unwrap());
    let rows = run["output"]["rows"].as_array().unwrap();
    assert_eq!(rows[1]["pieces"], json!([[2, "sec"], [3, "ond"]]));
    assert_eq!(
        rows[rows.len() - 1],
        json!({"step": 3, "margin": "100003", "pieces": [[3, "last"]]})
    );
    let gap = rows.iter().find(|row| row["margin"] == "…").unwrap();
    let left_out = hanoi_text::with_commas(100_003 - (rows.len() - 1));
    assert_eq!(gap["pieces"][0][1], format!("(The page leaves out {left_out} lines.)"));
}

#[test]
fn a_run_too_large_for_a_page_keeps_its_first_steps_and_how_it_ended() {
    let set = |number: usize| {
        let held = hanoi_trace::Value::Text(format!("{number}{}", "x".repeat(20_000)));
        Kind::Set { name: "text".into(), value: "…".into(), held, frame: 0 }
    };
    let steps = (0..600).flat_map(|number| [event(1, set(number)), event(2, Kind::Line)]);
    let end = [
        event(3, Kind::Print { text: "end\n".into() }),
        event(4, Kind::Error { text: "Oops".into() }),
    ];
    let trace = Trace { outcome: RunOutcome::Failed, ..finished(steps.chain(end).collect()) };
    let page = program_page("a.py", "", &trace, Moves::default()).unwrap();
    assert!((MAX_PAGE_BYTES / 2..MAX_PAGE_BYTES).contains(&page.len()));

    let run = data(&page);
    let last = sentences(&run).len();
    assert_eq!(
        run["notes"][0],
        json!({"text": "Oops", "tone": "bad", "link": ["Go to the end", last]})
    );
    assert!(
        run["notes"][1]["text"].as_str().unwrap().contains(&format!("first {} steps", last - 1))
    );
    assert_eq!(run["output"]["rows"][0]["pieces"], json!([[last, "end"]]));
}

#[test]
fn moves_that_are_judged_elsewhere_can_use_a_fourth_peg() {
    let judged = Judged {
        pegs: ["A", "B", "C", "D"].map(String::from).into(),
        start: vec![0, 0],
        moves: vec![
            Made { event: 0, disk: 1, from: 0, to: 3 },
            Made { event: 2, disk: 2, from: 0, to: 3 },
        ],
        ends_illegally: true,
        verdict: vec!["Not on disk 1.".into()],
        ..Judged::default()
    };
    let run = run("", [4, 5, 6].map(|line| event(line, Kind::Line)).into(), Moves::Judged(judged));
    assert_eq!(scenes(&run, "position"), json!(["AA", "AD", "AD"]));
    assert_eq!(
        run["notes"][0],
        json!({"text": "Not on disk 1.", "tone": "bad", "link": ["Go to move 2", 3]})
    );
    assert_eq!(run["notes"][1]["text"], "Line 6 makes move 2.");
}
