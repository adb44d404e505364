use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::{plural, with_commas};

use crate::Expression::{self, Add, Multiply, Number};
use crate::{build, evaluate, height, size, walk};

pub const LESSON: Lesson = Lesson {
    number: 13,
    name: "call-tree",
    summary: "Data can be recursive too: a tree holds smaller trees.",
    limit: Limit::Disks(12), // The whole tree is in memory.
    listing: ("src/lib.rs", "enum Tree; fn walk"),
    question: |disks| format!("how many nodes are in the tree for {}?", plural(disks, "disk")),
    short_question: "what are the size and the height of the tree?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/call_tree.py",
        "languages/CallTree.java",
        "languages/expression.py",
        "languages/Calculator.java",
        "tests/snapshots/output__try.snap",
        "figures/call-tree.svg",
        "figures/expressions.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    let tree = build(disks, A, C, B);
    writeln!(out, "The tree on its side, with the root at the left and the leaves not shown:");
    walk(&tree, &mut |step| {
        let indent = "    ".repeat((disks - step.disk) as usize);
        out.moved(step.disk, step.to.index());
        writeln!(out, "{indent}{step}");
    });
    writeln!(out, "Size, leaves included: {}", with_commas(size(&tree)));
    writeln!(out, "Height: {}", height(&tree));

    writeln!(out, "\nAn expression is a tree too. Its shape says what is worked out first:");
    for expression in expressions() {
        writeln!(out, "{} = {}", written(&expression), evaluate(&expression));
    }
}

/// The same numbers and operators, in trees of two shapes.
pub fn expressions() -> [Expression; 2] {
    let number = |value| Box::new(Number(value));
    [
        Multiply(Box::new(Add(number(1), number(2))), number(4)),
        Add(number(1), Box::new(Multiply(number(2), number(4)))),
    ]
}

pub fn written(expression: &Expression) -> String {
    let part = |child: &Expression| match child {
        Number(_) => written(child),
        _ => format!("({})", written(child)),
    };
    match expression {
        Number(value) => value.to_string(),
        Add(left, right) => format!("{} + {}", part(left), part(right)),
        Multiply(left, right) => format!("{} * {}", part(left), part(right)),
    }
}
