use hanoi_core::Peg::{A, B, C};
use hanoi_core::Towers;
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::plural;

use crate::{Call, Event, Frame, follow, trace};

pub const LESSON: Lesson = Lesson {
    number: 3,
    name: "call-stack",
    summary: "Each call waits in a frame, which says where to carry on.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn trace"),
    question: |disks| format!("what will it print for {disks} disks?"),
    demo,
    technique: Some(|disks, visit| {
        trace(disks, A, C, B, &mut |event| {
            if let Event::Move(step) = event {
                visit(step);
            }
        });
    }),
    files: files!["README.md", "src/lib.rs"],
};

/// Past this many disks, the waiting frames no longer fit beside the trace.
const MAX_DISKS_WITH_FRAMES: u32 = 8;

fn demo(disks: u32, out: &mut Output) {
    top_call_only(disks, out);
    writeln!(out);
    every_call(disks, out);
}

/// Prints each step of the first call once it is over, and nothing of what went on inside.
fn top_call_only(disks: u32, out: &mut Output) {
    if disks == 0 {
        writeln!(out, "Top call only  the base case: there are no steps");
    }
    let mut stack = Vec::new();
    let mut towers = Towers::new(disks, A);
    let mut legal = true;
    trace(disks, A, C, B, &mut |event| {
        follow(&mut stack, event);
        if let Event::Move(step) = event {
            legal &= towers.apply(step).is_ok();
        }
        if let [Frame { step: step @ 1.., .. }] = stack[..] {
            let title = if step == 1 { "Top call only" } else { "" };
            let what = if step == 2 { "the largest disk" } else { "the smaller tower" };
            let result = if legal { towers.to_string() } else { "a broken rule".to_string() };
            writeln!(out, "{title:15}step {step}, {:19}leaves {result}", format!("{what},"));
        }
    });
}

/// Prints each call and move, indented by its depth, beside the frames that wait for it.
fn every_call(disks: u32, out: &mut Output) {
    let mut stack = Vec::new();
    let mut calls = 0;
    let mut deepest = 0;
    trace(disks, A, C, B, &mut |event| {
        follow(&mut stack, event);
        deepest = deepest.max(stack.len());
        match event {
            Event::Call(Call { disks: size, from, to, spare }) => {
                calls += 1;
                let waiting = &stack[..stack.len() - 1];
                line(disks, &format!("solve({size}, {from}, {to}, {spare})"), waiting, out);
            }
            Event::Move(step) => line(disks, &step.to_string(), &stack, out),
            Event::Return => {}
        }
    });
    let (calls, frames) = (plural(calls, "call"), plural(deepest, "frame"));
    writeln!(out, "In all         {calls}, with at most {frames} on the stack");
}

fn line(disks: u32, text: &str, waiting: &[Frame], out: &mut Output) {
    let title = if waiting.is_empty() { "Every call     " } else { "               " };
    let text = "  ".repeat(waiting.len()) + text;
    if !(1..=MAX_DISKS_WITH_FRAMES).contains(&disks) {
        writeln!(out, "{title}{text}");
        return;
    }
    let frames: Vec<String> =
        waiting.iter().map(|frame| format!("{}:{}", frame.call.disks, frame.step)).collect();
    let frames = if waiting.is_empty() { "Waiting (disks:step)".into() } else { frames.join(" ") };
    let width = 2 * disks as usize + 27;
    writeln!(out, "{title}{text:width$}{frames}");
}
