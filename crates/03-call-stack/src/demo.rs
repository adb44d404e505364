use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::Towers;
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::plural;

use crate::{Call, Event, Frame, follow, trace};

pub const LESSON: Lesson = Lesson {
    number: 3,
    name: "call-stack",
    summary: "Each call waits in a frame, which remembers its place.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn trace"),
    question: |_| "how many calls are there, and how many frames at most?".into(),
    short_question: "how many calls begin before the first one returns?",
    demo,
    technique: Some(|disks, visit| {
        trace(disks, A, C, B, &mut |event| {
            if let Event::Move(step) = event {
                visit(step);
            }
        });
    }),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/call_stack.py",
        "languages/CallStack.java",
        "examples/backtrace.rs",
        "tests/snapshots/output__try.snap",
        "figures/stack.svg"
    ],
};

/// Past this many disks, the frames no longer fit beside the trace.
const MAX_DISKS_WITH_FRAMES: u32 = 5;

fn demo(disks: u32, out: &mut Output) {
    top_call_only(disks, out);
    writeln!(out);
    every_call(disks, out);
}

/// Prints the pegs after each step of the first call, and nothing of what happens inside a step.
fn top_call_only(disks: u32, out: &mut Output) {
    if disks == 0 {
        writeln!(out, "Top call only: this is the base case, so there are no steps");
        return;
    }
    let width = format!("{:?}", Vec::from_iter(1..=disks)).len();
    let columns = |[a, b, c]: [String; 3]| format!("{a:width$}  {b:width$}  {c}");
    writeln!(out, "{:31}{}", "Top call only", columns(Peg::ALL.map(|peg| peg.to_string())));

    let mut stack = Vec::new();
    let mut towers = Towers::new(disks, A);
    let mut legal = true;
    trace(disks, A, C, B, &mut |event| {
        follow(&mut stack, event);
        if let Event::Move(step) = event {
            legal &= towers.apply(step).is_ok();
        }
        if let [Frame { step: step @ 1.., .. }] = stack[..] {
            let what = if step == 2 { "largest disk" } else { "smaller tower" };
            let pegs = columns(Peg::ALL.map(|peg| format!("{:?}", towers.on(peg))));
            let result = if legal { &pegs } else { "a rule has been broken" };
            writeln!(out, "  after step {step}, {what:15}{result}");
        }
    });
}

/// Prints each call and move, indented by its depth, beside the frames that wait for it.
fn every_call(disks: u32, out: &mut Output) {
    let heading = (1..=disks).rev().map(|size| plural(size, "disk"));
    row(disks, "Every call", ["The frame of the call for".to_string()], out);
    let mut stack = Vec::new();
    let mut calls = 0;
    let mut deepest = 0;
    trace(disks, A, C, B, &mut |event| {
        follow(&mut stack, event);
        deepest = deepest.max(stack.len());
        match event {
            Event::Call(Call { disks: size, from, to, spare }) => {
                calls += 1;
                let call = format!("solve({size}, {from}, {to}, {spare})");
                match &stack[..stack.len() - 1] {
                    [] => row(disks, &call, heading.clone(), out),
                    waiting => beside_frames(disks, &call, waiting, out),
                }
            }
            Event::Move(step) => {
                out.moved(step.disk, step.to.index());
                beside_frames(disks, &step.to_string(), &stack, out);
            }
            Event::Return => {}
        }
    });
    let (calls, frames) = (plural(calls, "call"), plural(deepest, "frame"));
    writeln!(out, "In all: {calls}, with at most {frames} on the stack");
}

fn beside_frames(disks: u32, text: &str, frames: &[Frame], out: &mut Output) {
    let steps = frames.iter().map(|frame| format!("step {}", frame.step));
    row(disks, &("  ".repeat(frames.len()) + text), steps, out);
}

/// Prints `text`, and a column for each frame if there is room.
fn row(disks: u32, text: &str, columns: impl IntoIterator<Item = String>, out: &mut Output) {
    let mut line = format!("{text:0$}", 2 * disks as usize + 26);
    if (1..=MAX_DISKS_WITH_FRAMES).contains(&disks) {
        line.extend(columns.into_iter().map(|column| format!("{column:9}")));
    }
    writeln!(out, "{}", line.trim_end());
}
