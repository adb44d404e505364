use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::{plural, with_commas};

use crate::{koch, positions, triangle};

pub const LESSON: Lesson = Lesson {
    number: 19,
    name: "fractals",
    summary: "A picture can be made of smaller copies of itself.",
    limit: Limit::Size(5), // The next triangle is 127 columns wide.
    listing: ("src/lib.rs", "fn triangle"),
    question: |depth| format!("how many stars are in the triangle of depth {depth}?"),
    short_question: "how many stars does it print?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "src/positions.rs",
        "examples/try.rs",
        "examples/koch.rs",
        "languages/fractals.py",
        "languages/Fractals.java",
        "languages/koch.py",
        "tests/rules.rs",
        "languages/Koch.java",
        "tests/snapshots/output__try.snap",
        "figures/triangles.svg",
        "figures/positions.svg",
        "figures/koch.svg"
    ],
};

fn demo(depth: u32, out: &mut Output) {
    let rows = triangle(depth);
    for row in &rows {
        writeln!(out, "{}", row.trim_end());
    }
    writeln!(out, "Stars: {}", rows.concat().matches('*').count());
    writeln!(out, "Positions of {}: {}", plural(depth, "disk"), positions(depth, A, B, C).len());

    writeln!(out, "\nKoch's curve, between two points that are 1 apart:");
    writeln!(out, "Depth  Lines  Length");
    for depth in 0..=depth {
        let (mut lines, mut length) = (0, 0.0);
        koch(depth, 1.0, 0.0, &mut |right, down| {
            lines += 1;
            length += right.hypot(down);
        });
        writeln!(out, "{depth:>5}  {:>5}  {length:>6.2}", with_commas(lines));
    }
}
