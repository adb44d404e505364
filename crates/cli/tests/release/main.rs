//! What the first release promised to scripts and programs. The files beside this one were recorded
//! from it, and change only where a wrong result is corrected.

#[path = "../common/mod.rs"]
mod common;
mod library;

use std::fs;
use std::path::Path;

use serde_json::Value;

/// Fields that hold sentences for people. They must stay, but their words may improve.
const PROSE: [&str; 4] = ["reason", "likely_cause", "feedback", "output"];

/// Each line is a command, and then its flags.
#[test]
fn every_flag_is_still_offered() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = common::hanoi(&[command, "--help"]).stdout;
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} lost {flag}");
        }
    }
}

/// Each call is `$ ARGUMENTS`, its exit code, and then its output if that is meant for programs.
#[test]
fn every_call_ends_and_prints_as_it_did() {
    let desk = tempfile::tempdir().unwrap();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    copy_folder(&tests.join("release/desk"), desk.path());
    copy_folder(&tests.join("classroom/format-1"), desk.path());

    for call in include_str!("calls.txt").split("$ ").skip(1) {
        let [args, code, recorded] = call.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("a damaged call: {call}");
        };
        let words: Vec<&str> = args.split(' ').collect();
        let run = common::finish(common::command(&words).current_dir(desk.path()));
        assert_eq!(format!("exit {}", run.code.unwrap()), code, "{args}: {}", run.stderr);
        if words.contains(&"--json") {
            let (old, new) = (values(recorded), values(&run.stdout));
            assert!(keeps(&old, &new), "{args}:\n{old}\n{new}");
        } else if !recorded.is_empty() {
            assert_eq!(run.stdout, recorded, "{args}");
        }
    }
    let old = values(include_str!("results.json"));
    let new = values(&fs::read_to_string(desk.path().join("results.json")).unwrap());
    assert!(keeps(&old, &new), "Gradescope's results:\n{old}\n{new}");
}

fn values(json: &str) -> Value {
    serde_json::Deserializer::from_str(json).into_iter::<Value>().map(Result::unwrap).collect()
}

/// Whether `new` says all that `old` said. It may have more fields.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(name, old)| {
            let is_prose = PROSE.contains(&name.as_str()) && old.is_string();
            new.get(name).is_some_and(|new| keeps(old, new) || is_prose && new.is_string())
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
