//! Right programs of many styles. Each prints what it prints untraced, and gets no finding.
//!
//! Where one prints `name = value`, the record must have that value for the variable too.

use std::collections::HashMap;
use std::fs;

use hanoi_trace::{Heap, Kind, RunOutcome, Trace, Value};

use crate::unchanged::assert_unchanged;

/// Replays the record, and returns how many printed values it was held against.
fn assert_true_values(trace: &Trace, title: &str) -> usize {
    let mut frames: Vec<HashMap<&str, &Value>> = vec![HashMap::new()];
    let (mut heap, mut last_seen) = (Heap::default(), HashMap::new());
    let mut checked = 0;
    for event in &trace.events {
        heap.apply(event);
        match &event.kind {
            Kind::Call { arguments, .. } => {
                frames.push(arguments.iter().map(|it| (it.name.as_str(), &it.held)).collect());
            }
            Kind::Return { .. } => drop(frames.pop()),
            Kind::Set { name, held, frame, .. } => drop(frames[*frame].insert(name, held)),
            Kind::Forget { name, frame } => drop(frames[*frame].remove(name.as_str())),
            Kind::Shared { id, last_seen: flag, .. } => drop(last_seen.insert(id, *flag)),
            Kind::Print { text } => {
                let Some((name, printed)) = text.trim_end().split_once(" = ") else { continue };
                let held = frames.iter().rev().find_map(|frame| frame.get(name));
                let held = held.unwrap_or_else(|| panic!("{title}: no {name} at {event:?}"));
                assert_eq!(heap.text(held), printed, "{title}: {event:?}");
                assert!(!matches!(held, Value::Shared(id) if last_seen[id]), "{title}: {event:?}");
                checked += 1;
            }
            _ => {}
        }
    }
    checked
}

fn assert_all_right(programs: &str, file: &str) {
    let mut checked = 0;
    for program in programs.split("--- ").skip(1) {
        let (title, source) = program.split_once('\n').unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::write(&path, source).unwrap();
        let trace = assert_unchanged(&path, "");
        assert_eq!(
            (trace.outcome, &trace.findings[..]),
            (RunOutcome::Finished, &[][..]),
            "{title}"
        );
        checked += assert_true_values(&trace, title);
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn in_rust() {
    assert_all_right(include_str!("../programs/right.rs.txt"), "right.rs");
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    assert_all_right(include_str!("../programs/right.py.txt"), "right.py");
}

#[test]
#[ignore = "needs Java"]
fn in_java() {
    assert_all_right(include_str!("../programs/right.java.txt"), "Right.java");
}
