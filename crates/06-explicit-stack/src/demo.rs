use std::thread;

use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::with_commas;

use crate::{Task, perform, solve};

pub const LESSON: Lesson = Lesson {
    number: 6,
    name: "explicit-stack",
    summary: "Keep the work still to do on a stack, and loop.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn perform"),
    question: |disks| match disks {
        0 => "how many moves does a tower of no disks take?".into(),
        _ => format!("after the tower of {disks} is split, which task is on top?"),
    },
    short_question: "are any tasks left on the stack after the last move?",
    demo,
    technique: Some(|disks, mut visit| solve(disks, A, C, B, &mut visit)),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/explicit_stack.py",
        "languages/ExplicitStack.java",
        "languages/explicit_stack.js",
        "languages/explicit_stack.c",
        "languages/explicit_stack.cpp",
        "languages/ExplicitStack.cs",
        "tests/snapshots/output__try.snap",
        "figures/tasks.svg"
    ],
};

pub const TALL_TOWER: u32 = 100_000;
pub const SMALL_STACK_KIB: usize = 256;

fn demo(disks: u32, out: &mut Output) {
    let mut stack = vec![Task::Tower { disks, from: A, to: C, spare: B }];
    writeln!(out, "\"tower 2\" is a tower of 2 disks to move. Empty towers are not shown.");
    writeln!(out, "{:<26}  The stack afterwards, top on the right", "The task popped");
    row(out, "Start", &stack);
    while let Some(task) = stack.pop() {
        match (perform(task, &mut stack), task) {
            (Some(step), _) => {
                out.moved(step.disk, step.to.index());
                row(out, &step.to_string(), &stack);
            }
            (None, Task::Tower { disks: disks @ 1.., from, .. }) => {
                row(out, &format!("Split the tower of {disks} on {from}"), &stack);
            }
            (None, _) => {}
        }
    }
    writeln!(out);
    show_tall_tower(out);
}

fn row(out: &mut Output, action: &str, stack: &[Task]) {
    let labels: Vec<String> = stack.iter().filter_map(label).collect();
    writeln!(out, "{action:<26}  [{}]", labels.join(", "));
}

fn label(task: &Task) -> Option<String> {
    match task {
        Task::Tower { disks: 0, .. } => None,
        Task::Tower { disks, .. } => Some(format!("tower {disks}")),
        Task::Disk(step) => Some(format!("disk {}", step.disk)),
    }
}

fn show_tall_tower(out: &mut Output) {
    let small_thread = thread::Builder::new().stack_size(SMALL_STACK_KIB * 1024);
    let started = small_thread.spawn(|| start(TALL_TOWER)).expect("a thread can be started");
    writeln!(
        out,
        "{} disks, with only {SMALL_STACK_KIB} KiB of call stack:",
        with_commas(TALL_TOWER)
    );
    if let Ok(Some((step, waiting))) = started.join() {
        let waiting = with_commas(waiting);
        let disk = step.disk;
        writeln!(out, "disk {disk} makes the first move, and {waiting} tasks wait in the Vec.");
    }
}

/// The first move of a tower, and how many tasks are left waiting behind it.
pub fn start(disks: u32) -> Option<(Move, usize)> {
    let mut stack = vec![Task::Tower { disks, from: A, to: C, spare: B }];
    loop {
        if let Some(step) = perform(stack.pop()?, &mut stack) {
            return Some((step, stack.len()));
        }
    }
}
