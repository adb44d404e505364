use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{Move, Towers};
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};

use crate::{move_tower, picture, solve};

pub const LESSON: Lesson = Lesson {
    number: 2,
    name: "state-printing",
    summary: "Each peg is a stack, and each move is a pop and a push.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn move_tower"),
    question: |disks| match disks {
        0 => "what is on each peg at the end?".into(),
        _ => format!("just after disk {disks} has moved, what is on each peg?"),
    },
    short_question: "just after the largest disk has moved, what is on each peg?",
    demo,
    technique: Some(technique),
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/state_printing.py",
        "languages/StatePrinting.java",
        "languages/state_printing.js",
        "languages/state_printing.c",
        "languages/state_printing.cpp",
        "languages/StatePrinting.cs",
        "tests/snapshots/output__try.snap",
        "figures/pop-and-push.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    show_moves(Towers::new(disks, A), out);
}

fn show_moves(mut towers: Towers, out: &mut Output) {
    let disks = towers.disks();
    let mut pictures = vec![("At the start", picture(&towers))];
    // No peg ever holds more than the whole tower, so no column needs to be wider.
    let width = format!("{:?}", Vec::from_iter(1..=disks)).len();
    let stacks = |towers: &Towers| Peg::ALL.map(|peg| format!("{:?}", towers.on(peg)));

    row(out, "", Peg::ALL.map(|peg| peg.to_string()), width);
    row(out, "Start", stacks(&towers), width);
    let result = move_tower(disks, A, C, B, &mut towers, &mut |step, towers| {
        out.moved(step.disk, step.to.index());
        row(out, &step.to_string(), stacks(towers), width);
        if step.disk == disks {
            pictures.push(("Just after the largest disk has moved", picture(towers)));
        }
    });
    match result {
        Ok(()) => row(out, "End", stacks(&towers), width),
        Err((step, rule)) => {
            writeln!(out, "{step:<24}  ILLEGAL: {rule}.");
            pictures = vec![("The towers at that moment", picture(&towers))];
        }
    }
    for (title, picture) in pictures {
        write!(out, "\n{title}:\n{picture}");
    }
}

fn row(out: &mut Output, label: &str, [a, b, c]: [String; 3], width: usize) {
    writeln!(out, "{label:<24}  {a:<width$}  {b:<width$}  {c}");
}

fn technique(disks: u32, visit: &mut dyn FnMut(Move)) {
    // A refused move cuts the list short, which is enough for a comparison to notice.
    let _ = solve(disks, A, C, B, &mut Towers::new(disks, A), &mut |step, _| visit(step));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_illegal_move_is_named_and_the_towers_are_drawn() {
        // Disk 2 is not where the solution expects it, so only the first move is legal.
        let mut bytes = Vec::new();
        Output::write_to(&mut bytes, |out| show_moves(Towers::from_position(&[A, B, A]), out));
        let text = String::from_utf8(bytes).unwrap();
        let (table, drawn) = text.split_once("\nThe towers at that moment:\n").unwrap();
        assert!(
            table.ends_with(
                "Move disk 2 from A to B   ILLEGAL: the top disk of that peg is disk 3.\n"
            )
        );
        assert_eq!(drawn, picture(&Towers::from_position(&[A, B, C])));
    }
}
